import { createRandom } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine, routesOf } from '../index.js';
import {
  atSea,
  encounter,
  inPort,
  inshore,
  loose,
  maySortie,
  offStation,
  Table,
  table,
  wind,
} from '../test-support/table.js';

const one = { ships: 1 };
const ends = (at: Table, side: 'british' | 'allied') => routesOf(at.view(side));
const british = (chit: string, place = atSea('0410')) =>
  wind(chit, 'british', { blocks: { channel: [place, one] } }).move('channel');
const bound = (destination: string, place = atSea('0410'), chit = 'westerlies') =>
  wind(chit, 'allied', { blocks: { brest: [place, { ships: 1, bound: destination }] } });

test('§9.1 one block finishes before another starts, and none moves twice', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [atSea('0410'), one], irish: [atSea('0305'), one] },
  }).move('channel', '0411');
  expect(at.refusal('activate', { block: 'irish' })).toBe('WRONG_MOMENT');
  expect(at.go('halt').refusal('activate', { block: 'channel' })).toBe('ALREADY_MOVED');
});

test('§9.1 a block may not return to the part of a patrol zone that it left', () => {
  const at = british('westerlies', inshore('brest')).go('sea');
  expect([at.refusal('declare', { to: 'inshore' }), at.refusal('declare', { to: 'loose' })]).toEqual([
    'ALREADY_THERE',
    null,
  ]);
});

test('§9.1 a block Off Station must come back on a wind chit, and may on a bonus chit', () => {
  const layout = { blocks: { channel: [offStation('brest'), one] } } as const;
  const at = wind('westerlies', 'british', layout);
  expect([at.refusal('done'), at.move('channel').refusal('halt')]).toEqual(['OFF_STATION', 'OFF_STATION']);
  expect(at.go('inshore').block('channel').move?.spent).toBe(0);
  expect(table(layout).draw('british-2').refusal('done')).toBeNull();
});

test('§9.2 a block has 9 points, and need not use them', () => {
  const at = british('westerlies', atSea('0305')).go('0306', '0307', '0308', '0309', '0310', '0311', '0312', '0313');
  expect([at.refusal('sail', { hex: '0213' }), at.refusal('halt')]).toEqual(['NO_MOVEMENT_LEFT', null]);
  expect(at.go('0314').asked).toBe('british:windMove');
});

test('§9.3 §10.1 an Allied fleet must end nearer its destination', () => {
  const at = bound('cadiz');
  expect(at.refusal('done')).toBe('MUST_MOVE');
  expect(at.move('brest').refusal('halt')).toBe('OFF_COURSE');
  expect(at.go('0409', '0410').refusal('halt')).toBe('OFF_COURSE');
  expect(at.go('0411').refusal('halt')).toBeNull();
  expect(bound('cadiz').move('brest', '0409', '0408', '0407', '0406').refusal('sail', { hex: '0405' })).toBe(
    'OFF_COURSE',
  );
});

test('§9.3 it must arrive if it can, and may enter no other patrol zone', () => {
  expect(ends(bound('bantry-bay').move('brest'), 'allied').map(({ to }) => to)).toEqual([
    inshore('bantry-bay'),
    loose('bantry-bay'),
  ]);
  const passing = bound('cadiz', atSea('0613')).move('brest', '0614');
  expect([passing.refusal('declare', { to: 'port' }), passing.refusal('halt')]).toEqual(['OFF_COURSE', null]);
});

test('§9.3 fog has no duties', () => {
  expect(wind('westerlies', 'allied', { blocks: { 'fog-1': [atSea('0410')] } }).refusal('done')).toBeNull();
});

test('§9.4 in a north-easter 0509 to 0608 costs 2, and 0709 to 0608 costs 1', () => {
  const cost = (from: string) => british('noreaster', atSea(from)).go('0608').block('channel').move?.spent;
  expect([cost('0509'), cost('0709')]).toEqual([2, 1]);
});

test('§9.5 the strait costs 3 to enter and 3 to leave, and moves on Mediterranean chits', () => {
  const at = british('westerlies', atSea('1023'));
  expect([at.go('1123').block('channel').move?.spent, at.go('1222').block('channel').move?.spent]).toEqual([3, 6]);
  const layout = { blocks: { channel: [atSea('1123'), one] } } as const;
  expect(
    ['westerlies', 'mistral'].map((chit) => wind(chit, 'british', layout).refusal('activate', { block: 'channel' })),
  ).toEqual(['NOT_ACTIVATED', null]);
});

test('§9.6 a bonus move counts hexes, whatever the wind or strait, and may end in port', () => {
  const at = table({ blocks: { channel: [atSea('1322'), one] } })
    .draw('british-2')
    .move('channel', '1222', '1123', 'port');
  expect(at.harbour('gibraltar').ships).toHaveLength(1);
});

test('§9.6 §13.4 a bonus move cannot sortie, leave a patrol zone or enter a track', () => {
  const start = () =>
    table({ blocks: { channel: [loose('lisbon'), one], irish: [atSea('0123'), one] }, ports: { plymouth: one } }).draw(
      'british-3',
    );
  expect(start().refusal('sortie', { port: 'plymouth' })).toBe('BONUS_LIMIT');
  expect(
    start()
      .move('channel')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['inshore']);
  expect(start().move('irish').refusal('sail', { hex: '0124' })).toBe('BONUS_LIMIT');
});

test('§9.7 manned ships go between Plymouth and Portsmouth on any Atlantic wind, and then cannot sortie', () => {
  const layout = { ports: { plymouth: { ships: 1, damaged: 1, ordinary: 1 } } };
  expect(wind('sowester', 'british', layout).act('transfer', { port: 'plymouth' }).offers('pickShip')).toHaveLength(2);
  const at = wind('noreaster', 'british', layout)
    .act('transfer', { port: 'plymouth' })
    .first('pickShip', 2)
    .act('done');
  expect([at.tally(at.harbour('portsmouth')), at.state.blocks.british]).toEqual([[1, 1, 0], []]);
  expect(at.refusal('sortie', { port: 'portsmouth' })).toBe('NO_SHIPS');
  expect(table(layout).draw('british-2').refusal('transfer', { port: 'plymouth' })).toBe('NOT_SOUTH_COAST');
});

test('§10.0 a fleet has arrived once it enters the patrol zone, and may wait there', () => {
  const at = bound('cadiz', atSea('0922')).move('brest', '1022', 'loose');
  expect(at.block('brest').bound).toBeNull();
  expect(at.passTo().draw('sowester').refusal('done')).toBeNull();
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

test('§10.3 a destination changes only on arrival, after a battle, or when every ship is crippled', () => {
  const courses = (place = atSea('0410'), contents = {}) =>
    wind('westerlies', 'allied', { blocks: { brest: [place, contents] } })
      .offers('activate')
      .map(({ course }) => course);
  expect(bound('cadiz').refusal('activate', { block: 'brest', course: 'naples' })).toBe('COURSE_FIXED');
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
  const denied = encounter(one, one).roll(1, 6).first('takeGauge').act('deny');
  expect(denied.act('steer', { block: 'brest', destination: 'closest' }).view('british').contacts[0]?.faceDown).toBe(1);
});

test('§10.3.1 the closest port is any that is within reach, and otherwise the nearest', () => {
  const ports = ends(bound('closest', atSea('0810')).move('brest'), 'allied').flatMap(({ to }) =>
    to.kind === 'port' ? to.port : [],
  );
  expect(ports.sort()).toEqual(['brest', 'ferrol', 'rochefort']);
  expect(bound('closest', atSea('3520'), 'mistral').move('brest').block('brest').move?.goal).toMatchObject({
    hexes: ['2113'],
    arrive: false,
  });
});

test.each([inPort('cadiz'), inshore('cadiz')])(
  '§11.1 §13.4 leaving Cadiz in a south-wester costs 3, and the other 6 reach 0724 or Lisbon',
  (place) => {
    const at = wind('sowester', 'allied', {
      ports: { cadiz: one },
      provisions: maySortie('cadiz'),
      conseil: ['lisbon', 'martinique', 'brest', 'naples'],
      blocks: place.kind === 'zone' ? { cadiz: [place, one] } : {},
    });
    const reach = (destination: string, hex: string) => {
      const now = new Table(at.state);
      if (place.kind === 'zone') now.act('activate', { block: 'cadiz', course: destination });
      else now.sortie('cadiz', destination);
      return ends(now, 'allied').find((route) => route.hex === hex)?.cost;
    };
    expect([reach('martinique', '0724'), reach('lisbon', '0620')]).toEqual([9, 9]);
  },
);

test('§11.1 Brest can be left only in a north-easter, by one fleet at a time, and again on the same chit later', () => {
  for (const chit of ['westerlies', 'sowester']) {
    expect(
      wind(chit, 'allied', { ports: { brest: one }, provisions: maySortie('brest') }).refusal('sortie', {
        port: 'brest',
      }),
    ).toBe('FOUL_WIND');
  }
  const at = wind('noreaster', 'allied', { ports: { cadiz: { ships: 2 } }, provisions: maySortie('cadiz') });
  at.act('sortie', { port: 'cadiz' })
    .first('pickShip')
    .act('putToSea', { destination: 'cadiz' })
    .go('loose')
    .act('raiseFog', { count: 0 });
  expect(at.refusal('sortie', { port: 'cadiz' })).toBe('ONE_SORTIE');
  expect(at.passTo().draw('sowester').refusal('sortie', { port: 'cadiz' })).toBeNull();
});

test('§11.2 any patrol zone may be entered, for nothing, but only a friendly port', () => {
  for (const hex of ['0620', '0807'])
    expect(british('westerlies', atSea(hex)).refusal('declare', { to: 'port' })).toBe('NOT_YOUR_PORT');
  expect(british('westerlies', atSea('0620')).go('inshore').block('channel').move?.spent).toBe(0);
  expect(british('westerlies', atSea('0905')).go('port').harbour('plymouth').ships).toHaveLength(1);
  expect(british('westerlies').refusal('declare', { to: 'loose' })).toBe('NO_PATROL_ZONE');
});

test('§11.3 a block passes through the hex of a patrol zone, or stops At Sea in it, unsearched', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [atSea('0806')], channel: [inshore('brest'), one] } })
    .move('fog-1', '0807', 'halt')
    .passTo();
  expect([at.block('fog-1').place, at.all('searched')]).toEqual([atSea('0807'), []]);
});

test.each(['inshore', 'loose'] as const)(
  '§11.4 §13.0 §13.1 a block takes station %s, which the enemy sees, and never Off Station',
  (station) => {
    const at = british('westerlies', atSea('0807'));
    expect(at.offers('declare').map(({ to }) => to)).toEqual(['inshore', 'loose']);
    expect(at.go(station).view('allied').contacts).toMatchObject([{ place: { kind: 'zone', port: 'brest', station } }]);
  },
);

test('every route that the helper gives is legal, and ends where it says', () => {
  const random = createRandom('routes');
  for (const at of [
    british('noreaster', inshore('lisbon')),
    bound('martinique', atSea('0521')).move('brest'),
    british('mistral', atSea('1222')),
  ]) {
    const side = at.state.activation?.side ?? 'british';
    const routes = ends(at, side);
    expect(routes.length).toBeGreaterThan(10);
    for (const { to, actions } of Array.from({ length: 25 }, () => random.pick(routes))) {
      const after = engine.applyActions(at.state, actions);
      expect(after.blocks[side][0]?.place ?? inPort('gibraltar')).toEqual(to);
      expect(after.blocks[side][0]?.move?.status ?? 'done').toBe('done');
    }
  }
});

test('§13.4 §9.3 leaving a patrol zone spends 3 points, and a fleet keeps its destination', () => {
  const at = bound('cadiz', loose('brest')).move('brest', 'sea');
  expect(at.block('brest')).toMatchObject({ bound: 'cadiz', move: { left: 6, spent: 3 } });
});

test('§10.3 fog that lies face down stays so as it leaves a patrol zone, and stands up as it enters one', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [inshore('lisbon')] } });
  const faceDown = () => at.view('british').contacts[0]?.faceDown;
  at.act('activate', { block: 'fog-1', course: 'closest' }).go('sea');
  expect(faceDown()).toBe(1);
  at.go('loose');
  expect(faceDown()).toBe(0);
});

test('§9.1 a block that left from Off Station may come back to either station', () => {
  expect(
    british('westerlies', offStation('lisbon'))
      .go('sea')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['inshore', 'loose']);
});

test('§7.4 a block is shuffled only At Sea, on joining another, with points left', () => {
  const blocks = { channel: [atSea('0408'), one], 'frigate-1': [atSea('0410')], 'frigate-2': [atSea('0408')] } as const;
  const at = wind('westerlies', 'british', { blocks }).move('channel');
  expect([at.refusal('shuffle'), at.go('0409').refusal('shuffle'), at.go('0410').refusal('shuffle')]).toEqual([
    'NOTHING_TO_SHUFFLE',
    'NOTHING_TO_SHUFFLE',
    null,
  ]);
  const spent = table({ blocks: { channel: [atSea('0618'), one], 'frigate-1': [atSea('0620')] } }).draw('british-2');
  expect(spent.move('channel', '0619', '0620').refusal('shuffle')).toBe('NOTHING_TO_SHUFFLE');
});

test('§13.4 a block in a patrol zone must stand out before it sails, and one At Sea has nothing to leave', () => {
  expect(british('westerlies', loose('lisbon')).refusal('sail', { hex: '0619' })).toBe('NOT_AT_SEA');
  expect(british('westerlies', atSea('0620')).refusal('declare', { to: 'sea' })).toBe('ALREADY_THERE');
  const sortie = wind('westerlies', 'british', { ports: { plymouth: one } }).sortie('plymouth');
  expect([sortie.refusal('halt'), sortie.refusal('declare', { to: 'port' })]).toEqual(['NOT_AT_SEA', 'ALREADY_THERE']);
});
