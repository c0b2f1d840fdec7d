import { expect, test } from 'vitest';
import { type Table, table } from '../../testing/shortcuts.js';
import { inshore, type Sketch } from '../../testing/sketch.js';

const strong = { ships: 13 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const raid = (at: Table, block: string, die = 6) => at.act('raid', { block }).roll({ raid: [die, die, die] });
const holding = (held: string, cup: string[] = []) => ({ held, cup, shown: false, scored: [] });

test('§21.4 §21.4.2 a directive that is claimed at once scores 6, shows the raid, and is replaced', () => {
  const start = () =>
    ashore({ blocks: { brest: [inshore('bantry-bay'), strong] }, directives: holding('bantry-bay', ['malta']) });
  expect(raid(start(), 'brest', 1).refusal('claimDirective')).toBe('NO_DIRECTIVE');
  const at = raid(start(), 'brest')
    .act('claimDirective')
    .roll({ directive: ['malta'] });
  expect([at.scores.allied, at.view('british').sites[1]?.raided, at.view('british').directives]).toEqual([
    5 + 6,
    true,
    { held: null, shown: false, scored: ['bantry-bay'] },
  ]);
  expect(at.view('allied').directives.held).toBe('malta');
});

test('§21.4.2 §22.2 a directive that was passed over is claimed on a later invasion, but not on a failure', () => {
  const secret = () =>
    raid(
      ashore({
        blocks: {
          brest: [inshore('bantry-bay'), strong],
          transport: [inshore('bantry-bay'), { ships: 18 }],
          'fog-1': [inshore('bantry-bay')],
        },
        directives: holding('bantry-bay'),
      }),
      'brest',
    ).act('done');
  expect(raid(secret(), 'fog-1').refusal('claimDirective')).toBe('NO_DIRECTIVE');
  expect(
    secret()
      .act('invade', { block: 'transport' })
      .roll({ invasion: [6, 6, 6] })
      .refusal('claimDirective'),
  ).toBeNull();
});
const islands = {
  brest: [inshore('antigua'), strong],
  toulon: [inshore('barbados'), strong],
  cadiz: [inshore('trinidad'), strong],
} as const;

test('§21.4.3 the West Indies directive needs a second raid, and shows both', () => {
  const at = ashore({ blocks: islands, directives: holding('west-indies') });
  expect(raid(at, 'brest').refusal('claimDirective')).toBe('NO_DIRECTIVE');
  expect(
    raid(at.act('done'), 'toulon')
      .act('claimDirective')
      .all('raidShown')
      .map(({ site }) => site),
  ).toEqual(['antigua', 'barbados']);
});

test('§21.4.4 a directive for a site that has been hit is discarded unseen, and another is drawn', () => {
  const at = ashore({
    blocks: { brest: [inshore('bantry-bay'), strong], toulon: [inshore('alexandria'), strong] },
    directives: holding('alexandria', ['bantry-bay', 'malta']),
  });
  raid(raid(at, 'brest').act('done'), 'toulon')
    .act('claimDirective')
    .roll({ directive: ['bantry-bay'] })
    .roll({ directive: ['malta'] });
  expect(at.state.directives).toMatchObject({ held: 'malta', cup: [], scored: ['alexandria'] });
});

test('§21.4.5 New Orders draws before the old directive goes back, and Intrigues shows it until it is replaced', () => {
  const at = ashore({ directives: holding('malta', ['naples']) }).roll({ randomEvent: [2, 3], eventBranch: [4] });
  expect(at.view('british').directives.held).toBe('malta');
  at.roll({ chit: ['initiative-2'] })
    .administer()
    .roll({ chit: ['initiative-1'] })
    .roll({ randomEvent: [2, 3], eventBranch: [3] });
  expect(at.cup).toEqual(['naples']);
  expect([at.draw().state.directives.cup, at.view('british').directives.held]).toEqual([['malta'], null]);
});

test('§21.4.4 §21.4.5 New Orders does not show that secret raids have used up the directives', () => {
  const [spent, live] = [{ ...holding('malta'), held: null }, holding('malta')].map((directives) =>
    ashore({ directives }).roll({ randomEvent: [2, 3] }),
  );
  expect([spent?.prompt, spent?.view('british')]).toEqual([live?.prompt, live?.view('british')]);
  expect(spent?.roll({ eventBranch: [1] }).view('british')).toEqual(live?.roll({ eventBranch: [1] }).view('british'));
});
