import { expect, test } from 'vitest';
import { routesOf } from '../../index.js';
import type { Place } from '../../model/pieces.js';
import { atSea } from '../../model/places.js';
import { newTurn, type Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, onTrack, type Sketch } from '../../testing/sketch.js';

const bound = (destination: string, place: Place, chit = 'westerlies', layout: Sketch = {}) =>
  table({ ...layout, blocks: { brest: [place, { ships: 1, bound: destination }], ...layout.blocks } }).roll({
    chit: [chit],
  });
const ends = (at: Table) => routesOf(at.view('allied')).map(({ to }) => to);

test('§12.1 §9.3 only a fleet that is bound overseas enters a track, and it need not do so at once', () => {
  expect(bound('cadiz', atSea('0123')).move('brest').refusal('sail', { hex: '0124' })).toBe('TRACK_CLOSED');
  const at = bound('martinique', atSea('0122')).move('brest', '0123');
  expect(at.refusal('halt')).toBeNull();
  expect(at.go('0124').offers('steer')).toMatchObject([{ destination: 'martinique' }]);
  expect(ends(bound('cadiz', atSea('F02'), 'trades-1').move('brest'))).toContainEqual(onTrack('toEurope', 1));
});

const one = { ships: 1 };

test('§12.0 §12.1 an exit hex leads at once to the track: the first box for the Allies, the second for the British', () => {
  const at = wind('trades-1', 'british', {
    blocks: { cape: [atSea('E02'), one], brest: [atSea('F02'), { ships: 1, bound: 'cadiz' }] },
  });
  at.move('cape', 'E01')
    .first('steer')
    .act('done')
    .move('brest', 'F01')
    .first('steer')
    .act('raiseFog', { count: 1 })
    .first('steer');
  expect(['cape', 'brest', 'fog-1'].map((id) => at.block(id).place)).toEqual([
    onTrack('toEurope', 2),
    onTrack('toEurope', 1),
    onTrack('toEurope', 1),
  ]);
  expect([at.asked, at.offers('activate')]).toEqual(['allied:windMove', []]);
});
const landfalls = (at: ReturnType<typeof table>) => at.offers('steer').map(({ destination }) => destination);

test('§12.3 British landfalls: Antigua is the second westbound, and 1501, 0107, 0115 and 0123 are the eastbound', () => {
  const enter = (id: string, chit: string, from: string, to: string) =>
    landfalls(wind(chit, 'british', { blocks: { [id]: [atSea(from), one] } }).move(id, to));
  expect(enter('cape', 'westerlies', '0123', '0124')[1]).toBe('antigua');
  expect(enter('cape', 'trades-1', 'E02', 'E01')).toEqual(['1501', '0107', '0115', '0123']);
  expect(enter('craig', 'westerlies', '0123', '0124')).toEqual(['jamaica', 'canada']);
});

test('§12.3 a starred destination is closed to a fleet in the West Indies', () => {
  const at = wind('trades-1', 'allied', { ports: { havana: one } })
    .act('sortie', { port: 'havana' })
    .first('pickShip');
  expect(at.offers('putToSea').map(({ destination }) => destination)).toEqual(['bantry-bay', 'martinique', 'cadiz']);
});

test('§12.3 an Expedition that lands goes back to Start, and from Canada its escort heads home', () => {
  const canada = newTurn({ blocks: { craig: [onTrack('toWestIndies', 4), { ships: 2, bound: 'canada' }] } })
    .passTo('british:landing')
    .first('land')
    .act('done')
    .first('steer');
  expect(canada.state.blocks.british).toMatchObject([{ kind: 'fleet', place: onTrack('toEurope', 2), bound: '1501' }]);
  const jamaica = newTurn({ blocks: { craig: [onTrack('toWestIndies', 4), { ships: 2, bound: 'jamaica' }] } })
    .passTo('british:landing')
    .first('land')
    .go('loose');
  expect(jamaica.state.blocks.british).toMatchObject([{ kind: 'fleet', place: loose('jamaica') }]);
  for (const at of [canada, jamaica]) expect(at.state.convoys).toContainEqual({ id: 'craig', step: 0 });
});

test('§12.3 an escort that reaches Canada without its Expedition fulfils nothing', () => {
  const at = newTurn({
    blocks: { cape: [onTrack('toWestIndies', 4), { ships: 1, bound: 'canada' }] },
    orders: [{ id: 'canada', due: 12, shown: false, met: false }],
  });
  at.passTo('british:landing').first('land').first('steer');
  expect([at.block('cape').place, at.state.orders[0]?.met, at.state.convoys.length]).toEqual([
    onTrack('toEurope', 2),
    false,
    3,
  ]);
});

test('§12.4 §5.5 every block advances one box a turn, and nothing else happens on a track', () => {
  const blocks = {
    cape: [onTrack('toEurope', 2), { ships: 2, bound: '0107' }],
    irish: [onTrack('toEurope', 2), { ships: 2, bound: '0107' }],
    brest: [onTrack('toEurope', 2), { ships: 1, bound: 'cadiz' }],
  } as const;
  const at = newTurn({ blocks, initiative: 'british' }).administer();
  expect(['cape', 'brest'].map((id) => at.block(id).place)).toEqual([onTrack('toEurope', 3), onTrack('toEurope', 3)]);
  expect([...at.roll({ chit: ['westerlies'] }).offers('activate'), ...at.offers('split')]).toEqual([]);
  expect([at.act('done').asked, at.act('done').all('searched')]).toEqual(['allied:windMove', []]);
});

test.each([
  ['toEurope', 4, '0107', 4, false],
  ['toEurope', 4, '0107', 5, true],
  ['toWestIndies', 3, 'antigua', 3, false],
  ['toWestIndies', 3, 'antigua', 4, true],
] as const)('§12.5 §5.5 on the %s track from box %i for %s, a %i lands early: %s', (track, box, bound, die, lands) => {
  const at = newTurn({ blocks: { cape: [onTrack(track, box), { ships: 1, bound }] } })
    .passTo()
    .roll({ arrival: [die] });
  expect(at.asked).toBe(lands ? 'british:landing' : 'chance');
});

test('§12.5 the side with the initiative lands first, must enter the patrol zone, and searches at -1', () => {
  const blocks = {
    cape: [onTrack('toWestIndies', 4), { ships: 1, bound: 'antigua' }],
    brest: [onTrack('toWestIndies', 4), { ships: 1, bound: 'antigua' }],
  } as const;
  const at = newTurn({ blocks }).passTo('allied:landing').first('land');
  expect([at.refusal('halt'), at.refusal('declare', { to: 'port' })]).toEqual(['MUST_ENTER_ZONE', 'NOT_YOUR_PORT']);
  at.go('inshore')
    .first('land')
    .go('loose')
    .act('done')
    .roll({ search: [4, 4] });
  expect([at.block('brest').place, at.searchBonuses, at.last('searched').success]).toEqual([
    inshore('antigua'),
    [-1],
    false,
  ]);
});

test('§12.6 the Transport never takes a West Indies destination or enters a track', () => {
  const at = wind('westerlies', 'allied', { blocks: { transport: [atSea('0123'), { damaged: 1, bound: 'cadiz' }] } });
  expect(at.refusal('activate', { block: 'transport', course: 'martinique' })).toBe('BAD_DESTINATION');
  expect(at.move('transport').refusal('sail', { hex: '0124' })).toBe('TRACK_CLOSED');
});

test('§12.3 an Expedition that a battle turned aside at Jamaica lands when it comes back', () => {
  const at = wind('trades-1', 'british', {
    blocks: { craig: [atSea('L08'), one] },
    orders: [{ id: 'jamaica', due: 12, shown: false, met: false }],
  }).move('craig', 'loose');
  expect([at.find('craig'), at.state.orders[0]?.met]).toEqual([undefined, true]);
});

test('§12.5 the roll to arrive early is public, and there is none before the last box but one', () => {
  const from = (box: number) =>
    newTurn({ blocks: { cape: [onTrack('toEurope', box), { ships: 1, bound: '0107' }] } }).passTo();
  expect(
    [4, 5].map((die) =>
      from(4)
        .roll({ arrival: [die] })
        .last('arrivalRolled', 'allied'),
    ),
  ).toMatchObject([{ side: 'british', track: 'toEurope', success: false }, { success: true }]);
  expect(from(3).prompt).toContain('provisions');
});

test('§12.5 §14.1 a British block lands At Sea in its hex, with no destination and no search', () => {
  const at = newTurn({
    blocks: { cape: [onTrack('toEurope', 5), { ships: 1, bound: '0107' }], 'fog-1': [atSea('0107')] },
  });
  at.passTo('british:landing').first('land');
  expect([at.block('cape'), at.all('searched')]).toMatchObject([{ place: atSea('0107'), bound: null, move: null }, []]);
});

test('§12.3 §7.8 fog may choose any unstarred landfall on the far side', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [atSea('0123')] } }).move('fog-1', '0124');
  expect(landfalls(at).sort()).toEqual(
    'antigua barbados guadeloupe havana jamaica martinique santo-domingo trinidad'.split(' '),
  );
  const back = landfalls(wind('trades-1', 'allied', { blocks: { 'fog-1': [atSea('E02')] } }).move('fog-1', 'E01'));
  expect([back.includes('cartagena'), back.includes('toulon'), back.includes('havana')]).toEqual([true, false, false]);
});

test('§12.3 an Expedition that enters the port of Jamaica leaves its escort in harbour', () => {
  const at = newTurn({ blocks: { craig: [onTrack('toWestIndies', 4), { ships: 2, bound: 'jamaica' }] } });
  at.passTo('british:landing').first('land').go('port');
  expect([at.state.blocks.british, at.harbour('jamaica').ships.length, at.last('convoyLeft').success]).toEqual([
    [],
    2,
    true,
  ]);
});

test('§12.5 §20.6.1 a fleet for Cartagena that changes its mind in the strait stays there, and one for Cadiz never goes in', () => {
  const land = (bound: string) =>
    newTurn({ blocks: { brest: [onTrack('toEurope', 5), { ships: 1, bound }], gibraltar: [atSea('1123'), one] } })
      .passTo('allied:landing')
      .first('land');
  const at = land('cartagena')
    .roll({ search: [6, 6], weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny');
  expect(at.act('steer', { block: 'brest', destination: 'cadiz' }).block('brest').place).toEqual(atSea('1123'));
  expect([land('cadiz').asked, land('cadiz').block('brest').place]).toEqual(['allied:move', atSea('1022')]);
});
