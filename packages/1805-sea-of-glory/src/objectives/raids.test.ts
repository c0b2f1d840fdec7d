// Every Napoleon objective here is worth 5 and every Pitt objective 10, so an untouched map scores 60 to 0.
import { oddsFor } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { defaultPack, engine } from '../index.js';
import type { Layout } from '../test-support/position.js';
import { atSea, inPort, inshore, loose, offStation, type Table, table, wind } from '../test-support/table.js';

const strong = { ships: 13 };
const ashore = (layout: Layout) => table(layout).draw('initiative-1');
const raid = (at: Table, block: string, die = 6) => at.act('raid', { block }).roll(die, die, die);
const holding = (held: string, cup: string[] = []) => ({ held, cup, shown: false, scored: [] });
/** Ends the raids, rolls an event that changes little, and draws a chit. */
const thenDraw = (at: Table, chit: string) => at.passTo().roll(3, 3).draw(chit);
const islands = {
  brest: [inshore('antigua'), strong],
  toulon: [inshore('barbados'), strong],
  cadiz: [inshore('trinidad'), strong],
} as const;

test('§22.0 §22.1 the Allies raid nine sites and invade four; the British never raid, and invade only Algiers', () => {
  const ids = (holds: (site: (typeof defaultPack.sites.list)[number]) => boolean) =>
    defaultPack.sites.list.filter(holds).map(({ id }) => id);
  expect(ids(({ raid }) => raid)).toEqual(
    '1501 bantry-bay malta naples alexandria jamaica antigua barbados trinidad'.split(' '),
  );
  expect([ids(({ invader }) => invader === 'allied'), ids(({ invader }) => invader === 'british')]).toEqual([
    ['bantry-bay', 'malta', 'naples', 'alexandria'],
    ['algiers'],
  ]);
  const at = ashore({
    initiative: 'british',
    blocks: {
      craig: [inshore('algiers'), strong],
      channel: [inshore('bantry-bay'), strong],
      brest: [inshore('gibraltar'), strong],
    },
  });
  expect([at.refusal('raid', { block: 'channel' }), at.refusal('invade', { block: 'craig' })]).toEqual([
    'NOT_A_SITE',
    'NO_MISSION',
  ]);
  expect(at.act('done').prompt).toContain('random event');
});

test('§22.2 §13.2 a raid has three dice Inshore, two from Loose or in 1501, and none Off Station', () => {
  const at = ashore({
    blocks: {
      brest: [inshore('malta'), { ships: 1 }],
      toulon: [loose('malta'), { ships: 1 }],
      cadiz: [atSea('1501'), { ships: 1 }],
      magon: [offStation('malta'), { ships: 1 }],
    },
  });
  raid(at, 'brest')
    .act('done')
    .act('raid', { block: 'toulon' })
    .roll(1, 1)
    .act('done')
    .act('raid', { block: 'cadiz' })
    .roll(1, 1)
    .act('done');
  expect([at.refusal('raid', { block: 'magon' }), at.refusal('raid', { block: 'brest' })]).toEqual([
    'NOT_A_SITE',
    'ALREADY_TRIED',
  ]);
});

test('§22.2 the odds of a raid are those of its dice and Command against the defence', () => {
  // 39 firepower reads 0.8 a pip, so Bantry Bay's 12 needs 15: 13 on three dice, with Command 2.
  const { state } = ashore({ blocks: { brest: [inshore('bantry-bay'), strong] } });
  const odds = oddsFor(engine, state, { type: 'raid', player: 'allied', block: 'brest' }, (view) =>
    view.sites.some(({ raided }) => raided),
  );
  expect(odds?.results.find(({ value }) => value)?.probability).toBeCloseTo(56 / 216);
});

test('§22.2 the British see the bare dice and a marker, whether the raid succeeded, failed or was fog', () => {
  const views = [{ brest: strong }, { brest: { ships: 1 } }, { 'fog-1': {} }].map((only) => {
    const [[id, contents] = ['', {}]] = Object.entries(only);
    const at = raid(ashore({ blocks: { [id]: [inshore('bantry-bay'), contents] } }), id);
    return [at.state.sites[1]?.raided, at.view('british')];
  });
  expect(views.map(([raided]) => raided)).toEqual([true, false, false]);
  expect([views[1]?.[1], views[2]?.[1]]).toEqual([views[0]?.[1], views[0]?.[1]]);
});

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
  at.passTo().draw('initiative-2').administer().draw('initiative-1');
  expect(at.refusal('raid', { block: 'brest' })).toBe('NOT_A_SITE');
});

test('§22.2 the marker in 1501 is turned on any Atlantic wind, and a failure is removed', () => {
  const at = thenDraw(
    ashore({ blocks: { 'fog-1': [atSea('1501')] } })
      .act('raid', { block: 'fog-1' })
      .roll(6, 6),
    'sowester',
  );
  expect(at.act('inspect', { site: '1501' }).view('british').sites[0]).toMatchObject({ marker: 'none', raided: false });
});

test('§21.1 §22.2 one West Indies raid wins Napoleon’s objective and spoils Pitt’s, and three win both', () => {
  const at = ashore({ blocks: islands });
  const scores = ['brest', 'toulon', 'cadiz'].map((block) => raid(at, block).act('done').scores);
  expect(scores).toEqual([
    { british: 50, allied: 5 },
    { british: 50, allied: 5 },
    { british: 50, allied: 15 },
  ]);
});

test('§21.1 a North Sea raid only denies Britain her points', () => {
  expect(
    ashore({ blocks: { brest: [atSea('1501'), strong] } })
      .act('raid', { block: 'brest' })
      .roll(6, 6).scores,
  ).toEqual({ british: 50, allied: 0 });
});

test('§21.4 §21.4.2 a directive that is claimed at once scores 6, shows the raid, and is replaced', () => {
  const start = () =>
    ashore({ blocks: { brest: [inshore('bantry-bay'), strong] }, directives: holding('bantry-bay', ['malta']) });
  expect(raid(start(), 'brest', 1).refusal('claimDirective')).toBe('NO_DIRECTIVE');
  const at = raid(start(), 'brest').act('claimDirective').draw('malta');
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
  expect(secret().act('invade', { block: 'transport' }).roll(6, 6, 6).refusal('claimDirective')).toBeNull();
});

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
  raid(raid(at, 'brest').act('done'), 'toulon').act('claimDirective').draw('bantry-bay').draw('malta');
  expect(at.state.directives).toMatchObject({ held: 'malta', cup: [], scored: ['alexandria'] });
});

test('§21.4.5 New Orders draws before the old directive goes back, and Intrigues shows it until it is replaced', () => {
  const at = ashore({ directives: holding('malta', ['naples']) }).roll(2, 3, 4);
  expect(at.view('british').directives.held).toBe('malta');
  at.draw('initiative-2').administer().draw('initiative-1').roll(2, 3, 3);
  expect(at.cup).toEqual(['naples']);
  expect([at.draw().state.directives.cup, at.view('british').directives.held]).toEqual([['malta'], null]);
});

test.each([
  [{}, null, null],
  [{ openObjectives: true } as const, 5, 10],
])('§21.3 with options %j the other side sees won objectives as %s and %s', (options, napoleon, pitt) => {
  const at = ashore({ options, blocks: { transport: [inshore('bantry-bay'), strong] } })
    .first('invade')
    .roll(6, 6, 6);
  expect([at.view('british').objectives[0], at.view('allied').objectives[0]]).toMatchObject([
    { napoleon, pitt: 10 },
    { napoleon: 5, pitt },
  ]);
  expect([at.view('british').objectives[1]?.napoleon, at.view('allied').objectives[1]?.pitt]).toEqual([null, null]);
});

test('§22.2 §13.5 a marker is turned when masts are counted, so not by a block that has just sailed in', () => {
  const sites = table().state.sites.map((it) => (it.id === 'bantry-bay' ? { ...it, marker: 'hidden' as const } : it));
  const at = table({ sites, initiative: 'british', blocks: { 'frigate-1': [atSea('0205')] } })
    .draw('westerlies')
    .move('frigate-1', '0204', 'loose');
  expect(at.refusal('inspect', { site: 'bantry-bay' })).toBe('NO_WITNESS');
  expect(at.passTo().draw('sowester').refusal('inspect', { site: 'bantry-bay' })).toBeNull();
});

test('§21.4.4 §21.4.5 New Orders does not show that secret raids have used up the directives', () => {
  const [spent, live] = [{ ...holding('malta'), held: null }, holding('malta')].map((directives) =>
    ashore({ directives }).roll(2, 3),
  );
  expect([spent?.prompt, spent?.view('british')]).toEqual([live?.prompt, live?.view('british')]);
  expect(spent?.roll(1).view('british')).toEqual(live?.roll(1).view('british'));
});

const raided = (layout: Layout, chit: string) => {
  const { sites } = table().state;
  const hidden = sites.map((site) =>
    ['malta', 'bantry-bay'].includes(site.id) ? { ...site, marker: 'hidden' } : site,
  );
  return wind(chit, 'british', { ...layout, sites: hidden });
};

test('§22.2 any British block in the port is a witness, even an Expedition with no escort', () => {
  expect(raided({ blocks: { craig: [inPort('malta')] } }, 'mistral').refusal('inspect', { site: 'malta' })).toBeNull();
});

test('§22.2 §13.5 a block that was At Sea in the hex is no witness on entering the patrol zone', () => {
  const at = raided({ blocks: { 'frigate-1': [atSea('0204')] } }, 'westerlies').move('frigate-1', 'loose');
  expect(at.refusal('inspect', { site: 'bantry-bay' })).toBe('NO_WITNESS');
});

test('§10.3 a fleet that raids on its way elsewhere may take a new destination with its next move, and no later', () => {
  const layout = { blocks: { brest: [atSea('1501'), { ...strong, bound: 'cadiz' }] }, initiative: 'british' } as const;
  const steer = { block: 'brest', course: 'bantry-bay' };
  expect(thenDraw(ashore(layout), 'noreaster').refusal('activate', steer)).toBe('COURSE_FIXED');
  const at = thenDraw(ashore(layout).first('raid').roll(1, 1), 'noreaster');
  expect(at.refusal('activate', steer)).toBeNull();
  expect(at.move('brest', '1502', 'halt').passTo().draw('sowester').refusal('activate', steer)).toBe('COURSE_FIXED');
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
