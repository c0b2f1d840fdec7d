import { expect, test } from 'vitest';
import { previewSearch } from '../index.js';
import type { Place } from '../pieces.js';
import { atSea, inshore, loose, maySortie, offStation, type Table, table, wind } from '../test-support/table.js';

const one = { ships: 1 };
const sea = atSea('0410');
const pickets = {
  'frigate-1': [inshore('cadiz')],
  'frigate-2': [loose('cadiz')],
  'frigate-3': [offStation('cadiz')],
} as const;

/** Fails every search, and gives each searcher's station and modifier in the order of rolling. */
function watches(at: Table) {
  while (at.asked === 'chance') at.roll(1, 1);
  return at
    .all('searched')
    .map(({ place }, index) => `${place.kind === 'zone' ? place.station : ''} ${at.searchBonuses[index]}`);
}

test.each([
  [3, 4, false],
  [4, 4, true],
])('§14.0 dice of %i and %i spot: %s', (a, b, success) => {
  const at = wind('westerlies', 'british', { blocks: { 'frigate-1': [sea], 'fog-1': [sea] } })
    .act('done')
    .roll(a, b);
  expect([at.last('searched').success, at.find('fog-1') === undefined]).toEqual([success, success]);
  expect(at.all('sighted')).toEqual([]);
});

test('§14.0 a sighting lifts all fog in the zone and reports both sides by position', () => {
  const blocks = {
    channel: [offStation('lisbon'), { ships: 12 }],
    'frigate-1': [loose('lisbon')],
    gold: [inshore('lisbon'), { spanish: 7 }],
    'fog-1': [loose('lisbon')],
    'fog-2': [atSea('0620')],
  } as const;
  const at = table({ blocks }).draw('british-2').move('frigate-1', 'halt').act('done').roll(4, 3);
  expect(at.all('sighted', 'allied')).toMatchObject([
    { side: 'british', place: loose('lisbon'), report: { ships: { most: 0 }, frigateCount: 1 } },
    { side: 'british', place: offStation('lisbon'), report: { ships: { least: 11, most: 15 } } },
    { side: 'allied', place: inshore('lisbon'), report: { ships: { least: 6, most: 10 }, gold: true } },
  ]);
  expect([at.find('fog-1'), at.find('fog-2')?.id]).toEqual([undefined, 'fog-2']);
});

test('§14.0 only the fleets that make their own roll fight, against every enemy fleet there', () => {
  const blocks = {
    channel: [sea, one],
    irish: [sea, one],
    brest: [sea, { ships: 1, bound: 'cadiz' }],
    toulon: [sea, { ships: 1, bound: 'cadiz' }],
  } as const;
  const { battle } = wind('westerlies', 'british', { blocks }).act('done').roll(1, 1, 6, 6, 6, 1).state;
  expect([battle?.lines.british.blocks, battle?.lines.allied.blocks]).toEqual([['irish'], ['brest', 'toulon']]);
});

test('§14.0 the Allies choose whether to search, fog cannot, and they may stop after a success', () => {
  const blocks = {
    brest: [loose('lisbon'), one],
    toulon: [loose('lisbon'), one],
    'fog-1': [loose('lisbon')],
    channel: [atSea('0620'), one],
  } as const;
  const at = wind('westerlies', 'british', { blocks }).move('channel', 'inshore');
  expect(at.refusal('search', { block: 'fog-1' })).toBe('CANNOT_SEARCH');
  expect(previewSearch(at.view('allied'), 'brest')).toEqual({
    modifiers: [{ reason: 'Loose Blockade', value: 1 }],
    needs: 7,
  });
  at.act('search', { block: 'brest' }).roll(3, 4).act('done').roll(6, 1);
  expect(at.state.battle?.lines.allied.blocks).toEqual(['brest']);
});

test('§14.0 a fleet Off Station that spots a mover does not fight', () => {
  const at = wind('westerlies', 'allied', {
    blocks: { channel: [offStation('cadiz'), one], brest: [atSea('1022'), { ships: 1, bound: 'cadiz' }] },
  })
    .move('brest', 'port')
    .roll(6, 6);
  expect([at.all('sighted').length, at.all('engaged'), at.harbour('cadiz').ships.length]).toEqual([2, [], 1]);
});

test.each([
  [5, 1],
  [6, 0],
])('§14.1 after %i points a block at sea makes %i search', (points, searches) => {
  const path = ['0405', '0406', '0407', '0408', '0409', '0410'].slice(-points);
  const at = wind('westerlies', 'british', {
    blocks: { 'frigate-1': [atSea(points === 5 ? '0405' : '0404')], 'fog-1': [sea] },
  })
    .move('frigate-1', ...path, 'halt')
    .act('done');
  if (searches > 0) at.roll(1, 1);
  expect([at.searchBonuses, at.asked]).toEqual([searches > 0 ? [0] : [], 'allied:windMove']);
});

test('§14.1 a block in open sea does not search for one that comes into its hex', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'frigate-1': [sea], 'fog-1': [atSea('0409')] } })
    .move('fog-1', '0410', '0411', 'halt')
    .passTo();
  expect(at.all('searched')).toEqual([]);
});

test.each([
  ['loose', ['offStation -1', 'loose 1', 'inshore 1']],
  ['inshore', ['offStation -1', 'loose 1', 'inshore 3']],
  ['port', ['offStation -1', 'loose 1', 'inshore 3']],
])('§14.2.1 a block from the sea that makes for %s is searched by %j', (to, expected) => {
  expect(
    watches(wind('westerlies', 'allied', { blocks: { ...pickets, 'fog-1': [atSea('1022')] } }).move('fog-1', to)),
  ).toEqual(expected);
});

test.each([
  ['inshore', ['inshore 3', 'loose 3']],
  ['loose', ['inshore 3', 'loose 1']],
  ['sea', ['inshore 3', 'loose 1', 'offStation -1']],
])('§14.2.2 a sortie that makes for %s is searched by %j', (to, expected) => {
  const at = wind('noreaster', 'allied', { blocks: pickets, ports: { cadiz: one }, provisions: maySortie('cadiz') });
  expect(watches(at.sortie('cadiz', to === 'sea' ? 'naples' : 'cadiz').go(to))).toEqual(expected);
});

test.each<[Place, string, string[]]>([
  [loose('cadiz'), 'inshore', ['inshore 3']],
  [inshore('cadiz'), 'loose', ['loose 1']],
  [inshore('cadiz'), 'port', []],
  [loose('cadiz'), 'sea', ['offStation -1']],
  [inshore('cadiz'), 'sea', ['loose 1', 'offStation -1']],
  [offStation('cadiz'), 'inshore', ['loose 1', 'inshore 3']],
])('§14.3 a block in the zone at %j that makes for %s is searched by %j', (from, to, expected) => {
  expect(watches(wind('westerlies', 'allied', { blocks: { ...pickets, 'fog-1': [from] } }).move('fog-1', to))).toEqual(
    expected,
  );
});

test('§14.0 an inactive block searches once for each mover', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'frigate-1': [atSea('1403')], 'fog-1': [atSea('1402')] } })
    .move('fog-1', '1403')
    .roll(1, 1)
    .go('1402', '1403');
  expect([at.asked, at.searchBonuses]).toEqual(['allied:move', [1]]);
});

test('§14.4 an active block searches the whole zone: at -1 after more than 5 points, but not after a bonus move', () => {
  const search = (from: string, path: string[], chit = 'westerlies') =>
    wind(chit, 'british', { blocks: { 'frigate-1': [atSea(from)], 'fog-1': [inshore('bantry-bay')] } })
      .move('frigate-1', ...path, 'loose')
      .passTo()
      .roll(1, 1).searchBonuses;
  expect(search('0210', ['0209', '0208', '0207', '0206', '0205', '0204'])).toEqual([-1]);
  expect(search('0209', ['0208', '0207', '0206', '0205', '0204'])).toEqual([0]);
  expect(search('0207', ['0206', '0205', '0204'], 'british-3')).toEqual([0]);
});

test('§14.5 a block in the narrows searches at +1 as the enemy enters, who then goes on', () => {
  const at = wind('mistral', 'allied', {
    blocks: { levant: [atSea('3117'), one], toulon: [atSea('3118'), { ships: 1, bound: 'naples' }] },
  })
    .move('toulon', '3117')
    .roll(3, 4);
  at.roll(1, 6).first('takeGauge').act('deny').act('steer', { block: 'toulon', destination: null });
  expect([at.searchBonuses, at.asked, at.refusal('sail', { hex: '3116' })]).toEqual([[1], 'allied:move', null]);
});

test.each<[Place, string, Place, number]>([
  [loose('lisbon'), 'inshore', loose('lisbon'), 3],
  [loose('lisbon'), 'halt', inshore('lisbon'), 1],
  [offStation('lisbon'), 'loose', inshore('lisbon'), 1],
  [atSea('1403'), 'halt', atSea('1403'), 1],
])('§14.6 an active block that starts at %j and does %s is stationary', (from, step, enemy, bonus) => {
  const at = wind('westerlies', 'british', { blocks: { 'frigate-1': [from], 'fog-1': [enemy] } }).move(
    'frigate-1',
    step,
  );
  expect(at.passTo().roll(1, 1).searchBonuses).toEqual([bonus]);
});

test('§14.7 the North Sea Fleet searches one hex of its waters with no narrows bonus, fights there, and never moves', () => {
  const blocks = {
    'north-sea': [{ kind: 'northSea' }, { ships: 8, admirals: ['keith'] }],
    brest: [atSea('1403'), one],
    'fog-1': [atSea('1501')],
    'fog-2': [atSea('1304')],
  } as const;
  const at = wind('westerlies', 'british', { blocks });
  expect([at.offers('patrol').map(({ hex }) => hex), at.offers('activate')]).toEqual([['1403', '1501'], []]);
  expect(at.first('patrol').refusal('patrol', { hex: '1501' })).toBe('CANNOT_PATROL');
  at.act('done').roll(4, 4, 6, 1);
  expect([
    at.searchBonuses,
    at.state.battle?.lines.british.commander.admiral,
    at.block('north-sea').place.kind,
  ]).toEqual([[0], 'keith', 'northSea']);
  expect(table({ blocks }).draw('british-2').offers('patrol')).toHaveLength(2);
  expect(wind('mistral', 'british', { blocks }).offers('patrol')).toEqual([]);
});

test('a sighting is kept, and follows the blocks that may be the ones seen', () => {
  const at = wind('westerlies', 'british', {
    blocks: { 'frigate-1': [sea], brest: [sea, { ships: 7, bound: 'cadiz' }], 'fog-1': [atSea('0411')] },
  })
    .act('done')
    .roll(6, 6);
  at.move('brest', '0411', '0412', 'halt');
  expect(at.view('british').intelligence.sightings).toMatchObject([
    { date: 10, place: sea, report: { ships: { least: 6 } }, trail: [atSea('0411'), atSea('0412')] },
  ]);
});

test('§14.2.2 a sortie is searched for even if its block has just come into port', () => {
  const blocks = { 'frigate-1': [inshore('brest')], brest: [loose('brest'), one] } as const;
  const at = wind('noreaster', 'allied', { blocks, ports: { brest: one }, provisions: maySortie('brest') });
  at.move('brest', 'port').roll(1, 1).sortie('brest', 'cadiz').go('sea').roll(1, 1);
  expect([at.searchBonuses, at.block('brest').ships.length]).toEqual([[3, 3], 1]);
});

const apart = atSea('0620');

test('§14.0 the British choose which waters to search first, must search them all, and are not asked of the last', () => {
  const blocks = { 'frigate-1': [sea], 'fog-1': [sea], 'frigate-2': [apart], 'fog-2': [apart] } as const;
  const at = wind('westerlies', 'british', { blocks }).act('done');
  expect([at.asked, at.offers('searchNext').map(({ place }) => place)]).toEqual(['british:searchOrder', [sea, apart]]);
  expect([at.refusal('done'), at.refusal('searchNext', { place: atSea('0411') })]).toEqual([
    'MUST_SEARCH',
    'NOTHING_TO_SEARCH',
  ]);
  at.act('searchNext', { place: apart }).roll(1, 1).roll(1, 1);
  expect(at.all('searched').map(({ place }) => place)).toEqual([apart, sea]);
});

test('§14.0 §7.8 the Allies order their searches or decline them all, and are asked the same for fog as for a fleet', () => {
  const [real, sham] = [{ brest: [apart, one] } as const, { 'fog-2': [apart] } as const].map((second) =>
    wind('westerlies', 'allied', {
      blocks: { 'frigate-1': [sea], 'fog-1': [sea], 'frigate-2': [apart], ...second },
    }).act('done'),
  );
  expect([real.asked, sham.view('british')]).toEqual(['allied:searchOrder', real.view('british')]);
  expect(real.act('searchNext', { place: apart }).offers('search')).toMatchObject([{ block: 'brest' }]);
  expect(sham.act('done').asked).toBe('british:windMove');
});

test('§13.5 §14.2 a port counts the masts of a block that comes Inshore before its side chooses whether to search', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [loose('brest'), { ships: 7 }], brest: [inshore('brest'), one] },
    ports: { brest: one },
  }).move('channel', 'inshore');
  expect([at.asked, at.last('mastsCounted', 'allied').report.ships]).toEqual(['allied:search', { least: 6, most: 10 }]);
});

/** The picket spots the Channel Fleet, wins the weather gauge and denies battle. */
const deniedBy = (at: Table) =>
  at.first('search').roll(6, 6, 1, 6).first('takeGauge').act('deny').passTo('allied:newCourse').first('steer');

test('§14.0 §14.4 a fleet that a picket has met still searches, and finds the raider behind it', () => {
  const blocks = {
    channel: [atSea('0204'), { ships: 9 }],
    brest: [inshore('bantry-bay'), { ships: 9 }],
    toulon: [loose('bantry-bay'), one],
  } as const;
  const at = deniedBy(wind('westerlies', 'british', { blocks }).move('channel', 'inshore'));
  at.passTo('british:move').go('inshore').passTo().roll(6, 6, 6, 1);
  expect(at.state.battle?.lines.allied.blocks).toEqual(['brest']);
});

test('§14.0 §14.1 so does one that sails on from a meeting in the narrows', () => {
  const blocks = { channel: [atSea('1402'), one], toulon: [atSea('1403'), one], brest: [atSea('1304'), one] } as const;
  const at = deniedBy(wind('noreaster', 'british', { blocks }).move('channel', '1403'));
  at.go('1304', 'halt').act('done').roll(6, 6, 6, 1);
  expect(at.state.battle?.lines.allied.blocks).toEqual(['brest']);
});

const twoStations = () =>
  wind('westerlies', 'british', {
    blocks: {
      channel: [inshore('bantry-bay'), { ships: 6 }],
      irish: [loose('bantry-bay'), { ships: 6 }],
      brest: [inshore('bantry-bay'), one],
    },
  }).act('done');

test('§14.0 only the blocks in one position roll together, in the order that their owner likes', () => {
  const fighters = (place: Place) =>
    twoStations().act('searchNext', { place }).roll(6, 6, 6, 1).state.battle?.lines.british.blocks;
  expect([inshore, loose].map((station) => fighters(station('bantry-bay')))).toEqual([['channel'], ['irish']]);
});

test('§14.0 a block searches once in an activation, though a battle has taken it At Sea beside another enemy', () => {
  const blocks = {
    channel: [loose('bantry-bay'), one],
    brest: [inshore('bantry-bay'), one],
    'frigate-1': [atSea('0204')],
    toulon: [atSea('0204'), one],
  } as const;
  const at = wind('westerlies', 'british', { blocks })
    .act('done')
    .act('searchNext', { place: loose('bantry-bay') });
  at.roll(6, 6, 6, 1).first('takeGauge').act('deny').first('steer').first('standOut').roll(1, 1);
  expect(at.all('searched').map(({ block }) => block)).toEqual(['channel', 'frigate-1']);
});
