import { expect, test } from 'vitest';
import { routesOf } from '../../index.js';
import type { Place } from '../../model/pieces.js';
import { atSea, inPort } from '../../model/places.js';
import { campaign } from '../../pack/scenarios/campaign.js';
import { encounter, type Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, maySortie, offStation, type Sketch } from '../../testing/sketch.js';

const withRules = (rules) => ({ ...campaign, forces: [], rules: { ...campaign.rules, ...rules } });

test('§7.3 with no Conseil the Gold still enters no port, and makes no landfall, but its own three', () => {
  const scenario = withRules({ conseil: false });
  const off = (port: string) =>
    wind('westerlies', 'allied', { scenario, blocks: { gold: [loose(port), { spanish: 6 }] } }).move('gold');
  expect(['brest', 'ferrol'].map((port) => off(port).refusal('declare', { to: 'port' }))).toEqual([
    'BAD_DESTINATION',
    null,
  ]);
  const at = wind('trades-1', 'allied', { scenario, blocks: { gold: [atSea('P02'), { spanish: 6 }] } }).move(
    'gold',
    'P01',
  );
  expect(at.offers('steer').map(({ destination }) => destination)).toEqual(['ferrol', 'cadiz', 'cartagena']);
});

const bound = (destination: string, place: Place, chit = 'westerlies', layout: Sketch = {}) =>
  table({ ...layout, blocks: { brest: [place, { ships: 1, bound: destination }], ...layout.blocks } }).roll({
    chit: [chit],
  });

test('§10.0 a fleet bound for a hex arrives on entering it, and goes no further', () => {
  const at = bound('1403', atSea('1204')).move('brest', '1304');
  expect([at.block('brest').bound, at.refusal('halt')]).toEqual(['1403', 'OFF_COURSE']);
  expect([at.go('1403').block('brest').bound, at.refusal('sail', { hex: '1402' }), at.refusal('halt')]).toEqual([
    null,
    'NO_DESTINATION',
    null,
  ]);
});

test('§10.0 the hex of a port is not yet its patrol zone', () => {
  const at = bound('cadiz', atSea('0922')).move('brest', '1022');
  expect([at.block('brest').bound, at.refusal('halt')]).toEqual(['cadiz', 'OFF_COURSE']);
});
const ends = (at: Table) => routesOf(at.view('allied')).map(({ to }) => to);

test('§9.3 a fleet must arrive with exactly its 9 points, and need not from 10 away', () => {
  expect(ends(bound('bantry-bay', atSea('0213')).move('brest'))).toEqual([inshore('bantry-bay'), loose('bantry-bay')]);
  expect(bound('bantry-bay', atSea('0214')).move('brest', '0213').refusal('halt')).toBeNull();
});

test('§9.3 §13.4 the 3 points to leave a patrol zone count against its arriving', () => {
  // In a westerly, Lisbon is 8 points from Ferrol.
  expect(bound('lisbon', atSea('0614')).move('brest', '0515').refusal('halt')).toBe('OFF_COURSE');
  expect(bound('lisbon', loose('ferrol')).move('brest', 'sea', '0515').refusal('halt')).toBeNull();
});

test('§9.3 a fleet that is bound away neither stays in its patrol zone nor shifts within it', () => {
  const at = bound('cadiz', offStation('brest')).move('brest');
  expect(at.offers('declare').map(({ to }) => to)).toEqual(['sea']);
  expect(bound('cadiz', loose('brest')).move('brest').refusal('halt')).toBe('OFF_COURSE');
});

test('§9.3 a fleet may lose ground only while it can still make it good', () => {
  const at = bound('cadiz', atSea('0410')).move('brest', '0409', '0408', '0407', '0406');
  expect(
    at
      .offers('sail')
      .map(({ hex }) => hex)
      .sort(),
  ).toEqual(['0407', '0507']);
});
const courses = (at: Table) => at.offers('activate').map(({ course }) => course);

test('§10.3 a fleet is not offered the place where it is, nor the closest port while off a friendly one', () => {
  const idle = (place: Place) =>
    courses(
      table({ conseil: ['1403', 'cadiz', 'lisbon', 'naples'], blocks: { brest: [place, { ships: 1 }] } }).roll({
        chit: ['westerlies'],
      }),
    );
  expect(idle(atSea('1403'))).toEqual([null, 'cadiz', 'lisbon', 'naples', 'closest']);
  expect(idle(loose('cadiz'))).toEqual([null, '1403', 'lisbon', 'naples']);
  expect(idle(atSea('1022'))).toEqual([null, '1403', 'cadiz', 'lisbon', 'naples', 'closest']);
});

test('§7.3 §20.6.1 after a battle the Gold may steer only for another of its three ports', () => {
  const blocks = { gold: [atSea('0410'), { spanish: 1, bound: 'cadiz' }] } as const;
  const at = encounter({ ships: 1 }, { ships: 1 }, { blocks, conseil: ['ferrol', 'cadiz', 'brest', 'naples'] });
  at.roll({ weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('deny')
    .first('steer');
  expect(at.offers('steer')).toMatchObject([null, 'ferrol'].map((destination) => ({ block: 'gold', destination })));
});

test('§10.3.1 the closest port is on the fleet’s own chart, and may be one that the Allies have taken', () => {
  const ports = (at: Table) => ends(at.move('brest')).filter(({ kind }) => kind === 'port');
  expect(ports(bound('closest', atSea('B02'), 'trades-1'))).toEqual([inPort('havana')]);
  expect(ports(bound('closest', atSea('3121'), 'mistral'))).toEqual([]);
  const holders = { malta: 'allied' } as const;
  expect(ports(bound('closest', atSea('3121'), 'mistral', { holders }))).toEqual([inPort('malta')]);
});
const boundFor = (destination: string, place = atSea('0410'), chit = 'westerlies') =>
  wind(chit, 'allied', { blocks: { brest: [place, { ships: 1, bound: destination }] } });

test('§9.3 §10.1 an Allied fleet must end nearer its destination', () => {
  const at = boundFor('cadiz');
  expect(at.refusal('done')).toBe('MUST_MOVE');
  expect(at.move('brest').refusal('halt')).toBe('OFF_COURSE');
  expect(at.go('0409', '0410').refusal('halt')).toBe('OFF_COURSE');
  expect(at.go('0411').refusal('halt')).toBeNull();
  expect(boundFor('cadiz').move('brest', '0409', '0408', '0407', '0406').refusal('sail', { hex: '0405' })).toBe(
    'OFF_COURSE',
  );
});
const routes = (at: Table, side: 'british' | 'allied') => routesOf(at.view(side));

test('§9.3 it must arrive if it can, and may enter no other patrol zone', () => {
  expect(routes(boundFor('bantry-bay').move('brest'), 'allied').map(({ to }) => to)).toEqual([
    inshore('bantry-bay'),
    loose('bantry-bay'),
  ]);
  const passing = boundFor('cadiz', atSea('0613')).move('brest', '0614');
  expect([passing.refusal('declare', { to: 'port' }), passing.refusal('halt')]).toEqual(['OFF_COURSE', null]);
});

test('§10.0 a fleet has arrived once it enters the patrol zone, and may wait there', () => {
  const at = boundFor('cadiz', atSea('0922')).move('brest', '1022', 'loose');
  expect(at.block('brest').bound).toBeNull();
  expect(
    at
      .passTo()
      .roll({ chit: ['sowester'] })
      .refusal('done'),
  ).toBeNull();
});

const brest = () =>
  wind('noreaster', 'allied', {
    ports: { brest: { ships: 2 } },
    provisions: maySortie('brest'),
    conseil: ['brest', 'martinique', 'cadiz', 'naples'],
  });

test('§10.1 a sortie takes one of the four marked destinations, and never the closest port', () => {
  const at = brest().act('sortie', { port: 'brest' }).first('pickShip');
  expect(at.offers('putToSea').map(({ destination }) => destination)).toEqual([
    'brest',
    'martinique',
    'cadiz',
    'naples',
  ]);
  expect(at.refusal('putToSea', { destination: 'closest' })).toBe('BAD_DESTINATION');
  expect(
    brest()
      .sortie('brest', 'cadiz')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['sea']);
  expect(
    brest()
      .sortie('brest', 'brest')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['inshore', 'loose']);
});

const one = { ships: 1 };

test('§10.3 a destination changes only on arrival, after a battle, or when every ship is crippled', () => {
  const courses = (place = atSea('0410'), contents = {}) =>
    wind('westerlies', 'allied', { blocks: { brest: [place, contents] } })
      .offers('activate')
      .map(({ course }) => course);
  expect(boundFor('cadiz').refusal('activate', { block: 'brest', course: 'naples' })).toBe('COURSE_FIXED');
  expect(courses(undefined, { damaged: 1, wrecked: 1, bound: 'cadiz' })).toEqual([
    null,
    'bantry-bay',
    'martinique',
    'naples',
    'closest',
  ]);
  expect(courses(loose('bantry-bay'), one)).toEqual([null, 'martinique', 'cadiz', 'naples', 'closest']);
  expect(
    wind('westerlies', 'allied', { blocks: { brest: [loose('bantry-bay'), one] } })
      .move('brest')
      .refusal('declare', { to: 'sea' }),
  ).toBe('NO_DESTINATION');
  const denied = encounter(one, one)
    .roll({ weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny');
  expect(denied.act('steer', { block: 'brest', destination: 'closest' }).view('british').contacts[0]?.faceDown).toBe(1);
});

test('§10.3.1 the closest port is any that is within reach, and otherwise the nearest', () => {
  const ports = routes(boundFor('closest', atSea('0810')).move('brest'), 'allied').flatMap(({ to }) =>
    to.kind === 'port' ? to.port : [],
  );
  expect(ports.sort()).toEqual(['brest', 'ferrol', 'rochefort']);
  expect(boundFor('closest', atSea('3520'), 'mistral').move('brest').block('brest').move?.goal).toMatchObject({
    hexes: ['2113'],
    arrive: false,
  });
});

test('§10.3 fog that lies face down stays so as it leaves a patrol zone, and stands up as it enters one', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [inshore('lisbon')] } });
  const faceDown = () => at.view('british').contacts[0]?.faceDown;
  at.act('activate', { block: 'fog-1', course: 'closest' }).go('sea');
  expect(faceDown()).toBe(1);
  at.go('loose');
  expect(faceDown()).toBe(0);
});

test('§10.1 §7.3 the Gold stays in port while the Conseil names none of its destinations', () => {
  const at = wind('trades-1', 'allied', {
    blocks: { gold: [inPort('havana')] },
    ports: { havana: { spanish: 6 } },
    conseil: ['brest', 'martinique', 'lisbon', 'naples'],
  });
  expect(at.refusal('sortie', { port: 'havana', block: 'gold' })).toBe('BAD_DESTINATION');
});

const strong = { ships: 13 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
/** Ends the raids, rolls an event that changes little, and draws a chit. */
const thenDraw = (at: Table, chit: string) =>
  at
    .passTo()
    .roll({ randomEvent: [3, 3] })
    .roll({ chit: [chit] });

test('§10.3 a fleet that raids on its way elsewhere may take a new destination with its next move, and no later', () => {
  const layout = { blocks: { brest: [atSea('1501'), { ...strong, bound: 'cadiz' }] }, initiative: 'british' } as const;
  const steer = { block: 'brest', course: 'bantry-bay' };
  expect(thenDraw(ashore(layout), 'noreaster').refusal('activate', steer)).toBe('COURSE_FIXED');
  const at = thenDraw(
    ashore(layout)
      .first('raid')
      .roll({ raid: [1, 1] }),
    'noreaster',
  );
  expect(at.refusal('activate', steer)).toBeNull();
  expect(
    at
      .move('brest', '1502', 'halt')
      .passTo()
      .roll({ chit: ['sowester'] })
      .refusal('activate', steer),
  ).toBe('COURSE_FIXED');
});
