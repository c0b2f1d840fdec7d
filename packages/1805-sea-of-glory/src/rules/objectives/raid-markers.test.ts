import { expect, test } from 'vitest';
import { atSea, inPort } from '../../model/places.js';
import { type Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, type Sketch } from '../../testing/sketch.js';

const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const raid = (at: Table, block: string, die = 6) => at.act('raid', { block }).roll({ raid: [die, die, die] });
/** Ends the raids, rolls an event that changes little, and draws a chit. */
const thenDraw = (at: Table, chit: string) =>
  at
    .passTo()
    .roll({ randomEvent: [3, 3] })
    .roll({ chit: [chit] });

test('§22.2 §21.1 a witness turns the marker over: a success takes the Napoleon objective and closes the site', () => {
  const blocks = { brest: [inshore('malta'), { ships: 25 }] } as const;
  expect(thenDraw(raid(ashore({ blocks }), 'brest'), 'mistral').refusal('inspect', { site: 'malta' })).toBe(
    'NO_WITNESS',
  );
  const at = thenDraw(raid(ashore({ blocks, ports: { malta: { ordinary: 1 } } }), 'brest'), 'mistral');
  expect(at.all('objectiveTaken')).toEqual([]);
  expect(at.act('inspect', { site: 'malta' }).all('objectiveTaken')).toMatchObject([
    { area: 'malta', chit: 'napoleon' },
  ]);
  expect(at.scores).toEqual({ british: 50, allied: 5 });
  at.passTo()
    .roll({ chit: ['initiative-2'] })
    .administer()
    .roll({ chit: ['initiative-1'] });
  expect(at.refusal('raid', { block: 'brest' })).toBe('NOT_A_SITE');
});

test('§22.2 the marker in 1501 is turned on any Atlantic wind, and a failure is removed', () => {
  const at = thenDraw(
    ashore({ blocks: { 'fog-1': [atSea('1501')] } })
      .act('raid', { block: 'fog-1' })
      .roll({ raid: [6, 6] }),
    'sowester',
  );
  expect(at.act('inspect', { site: '1501' }).view('british').sites[0]).toMatchObject({ marker: 'none', raided: false });
});

test('§22.2 §13.5 a marker is turned when masts are counted, so not by a block that has just sailed in', () => {
  const sites = [{ id: 'bantry-bay', marker: 'hidden' }];
  const at = table({ sites, initiative: 'british', blocks: { 'frigate-1': [atSea('0205')] } })
    .roll({ chit: ['westerlies'] })
    .move('frigate-1', '0204', 'loose');
  expect(at.refusal('inspect', { site: 'bantry-bay' })).toBe('NO_WITNESS');
  expect(
    at
      .passTo()
      .roll({ chit: ['sowester'] })
      .refusal('inspect', { site: 'bantry-bay' }),
  ).toBeNull();
});

const raided = (layout: Sketch, chit: string) => {
  const sites = ['malta', 'bantry-bay'].map((id) => ({ id, marker: 'hidden' }));
  return wind(chit, 'british', { ...layout, sites });
};

test('§22.2 any British block in the port is a witness, even an Expedition with no escort', () => {
  expect(raided({ blocks: { craig: [inPort('malta')] } }, 'mistral').refusal('inspect', { site: 'malta' })).toBeNull();
});

test('§22.2 §13.5 a block that was At Sea in the hex is no witness on entering the patrol zone', () => {
  const at = raided({ blocks: { 'frigate-1': [atSea('0204')] } }, 'westerlies').move('frigate-1', 'loose');
  expect(at.refusal('inspect', { site: 'bantry-bay' })).toBe('NO_WITNESS');
});

test('§22.2 §13.5 §6.4 a block with a bonus move may turn the marker before it moves, and then still moves', () => {
  const layout = { blocks: { 'frigate-1': [loose('malta')], 'frigate-2': [loose('bantry-bay')] } } as const;
  const at = raided(layout, 'british-2').move('frigate-1');
  expect(at.offers('inspect').map(({ site }) => site)).toEqual(['malta']);
  expect(at.refusal('inspect', { site: 'bantry-bay' })).toBe('NO_WITNESS');
  at.act('inspect', { site: 'malta' }).go('port');
  expect([at.last('raidShown').site, at.block('frigate-1').place]).toEqual(['malta', inPort('malta')]);
});

test.each([
  ['frigate-1', {}],
  ['levant', { ships: 1 }],
])('§22.2 §13.5 %s is a witness in the port that it enters on a bonus move, as on a wind chit', (id, contents) => {
  for (const chit of ['mistral', 'british-2']) {
    const at = raided({ blocks: { [id]: [atSea('3119'), contents] } }, chit).move(id, '3120', 'port');
    expect(at.refusal('inspect', { site: 'malta' })).toBeNull();
  }
});
