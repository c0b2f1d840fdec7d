import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { trafalgar } from '../../pack/scenarios/trafalgar.js';
import { signal, type Table, wind } from '../../testing/shortcuts.js';
import { type Contents, inshore, loose, maySortie, offStation } from '../../testing/sketch.js';

const one = { ships: 1 };

/** The Channel Fleet, which is active, has found the Brest Fleet off a port. */
const offPort = (port: string, british: Contents, allied: Contents) =>
  wind('westerlies', 'british', { blocks: { channel: [loose(port), british], brest: [inshore(port), allied] } })
    .act('done')
    .roll({ search: [6, 6] });
/** Gives a side the wind, in a day of three rounds. */
function engage(at: Table, windward: string): Table {
  at.roll({ weatherGauge: [6, 1] })
    .act('takeGauge', { windward: windward === 'british', catchAtAnchor: false })
    .act('engage');
  return at.act('adjustDay', { by: 0 });
}
const places = (at: Table) => ['channel', 'brest'].map((id) => at.block(id).place);

test('§20.5 a raider that escapes before a shot goes Off Station, but not a fleet off its own port', () => {
  const getAway = (port: string) =>
    signal(engage(offPort(port, one, one), 'british'), 'form-line', 'general-withdrawal');
  expect([places(getAway('bantry-bay')), places(getAway('cadiz'))]).toEqual([
    [loose('bantry-bay'), offStation('bantry-bay')],
    [loose('cadiz'), inshore('cadiz')],
  ]);
});
/** Rolls ones and takes the first of every draw, until somebody must decide. */
function ones(at: Table): Table {
  while (at.asked === 'chance' && at.state.battle) at.cup.length > 0 ? at.draw() : at.roll({ [at.rolling]: [1] });
  return at;
}

test('§20.5 an inactive fleet that breaks off goes Off Station even off its own port, and one that stays does not', () => {
  const round = () => ones(signal(engage(offPort('cadiz', one, one), 'allied'), 'form-line', 'admirals-wake'));
  expect(places(round().act('standOn').act('breakOff'))).toEqual([loose('cadiz'), offStation('cadiz')]);
  expect(places(round().act('flee').act('standOn'))).toEqual([offStation('cadiz'), inshore('cadiz')]);
  expect(places(round().act('standOn').act('flee'))).toEqual([loose('cadiz'), inshore('cadiz')]);
});

test('§20.5 an active fleet that breaks off goes Off Station only if it is blockading', () => {
  const breakOff = (port: string) =>
    ones(signal(engage(offPort(port, one, one), 'british'), 'admirals-wake', 'form-line'))
      .act('standOn')
      .act('breakOff');
  expect(['cadiz', 'plymouth'].map((port) => places(breakOff(port))[0])).toEqual([
    offStation('cadiz'),
    loose('plymouth'),
  ]);
});

test('§20.5 a blockader that is mostly or wholly wrecked goes Off Station', () => {
  const at = engage(offPort('cadiz', { ships: 1, wrecked: 2 }, one), 'british');
  for (let round = 0; round < 3; round++)
    ones(signal(at, 'form-line', 'form-line'))
      .act('standOn')
      .act('standOn');
  expect([ones(at).all('fateRolled')[0]?.status, ...places(at)]).toEqual([
    'majorityWrecked',
    offStation('cadiz'),
    inshore('cadiz'),
  ]);
  expect(places(ones(offPort('cadiz', { wrecked: 3 }, one)))[0]).toEqual(offStation('cadiz'));
});

test('§20.5 §20.8 a mover that is sent Off Station goes no further', () => {
  const at = wind('westerlies', 'british', { blocks: { channel: [atSea('1022'), one], brest: [loose('cadiz'), one] } })
    .move('channel', 'inshore')
    .first('search')
    .roll({ search: [6, 6] });
  signal(engage(at, 'allied'), 'general-withdrawal', 'form-line').act('done').first('steer');
  expect([at.asked, at.block('channel').place, at.refusal('activate', { block: 'channel' })]).toEqual([
    'british:windMove',
    offStation('cadiz'),
    'ALREADY_MOVED',
  ]);
});

test('§20.6.2 a British mover that stands out after a battle sails on from there', () => {
  const at = wind('westerlies', 'british', { blocks: { channel: [atSea('1022'), one], brest: [loose('cadiz'), one] } })
    .move('channel', 'inshore')
    .first('search')
    .roll({ search: [6, 6] })
    .roll({ weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('deny');
  expect(at.refusal('steer', { block: 'brest', destination: 'malta' })).toBe('BAD_DESTINATION');
  at.first('steer').first('standOut');
  expect([at.asked, at.block('channel').place, at.block('channel').move?.left]).toEqual([
    'british:move',
    atSea('1022'),
    9,
  ]);
});

test('§20.6.1 §11.1 a sortie that turns aside after a battle does not pay its 3 points again', () => {
  const at = wind('noreaster', 'allied', {
    blocks: { channel: [inshore('brest'), one] },
    ports: { brest: one },
    provisions: maySortie('brest'),
  });
  at.sortie('brest', 'cadiz')
    .go('sea')
    .roll({ search: [6, 6], weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .act('done');
  at.act('steer', { block: 'brest', destination: 'martinique' }).go('sea');
  expect(at.block('brest')).toMatchObject({ bound: 'martinique', place: atSea('0807'), move: { left: 6, spent: 3 } });
});

test('§20.5 §14.7 the North Sea Fleet can take no prize, and so sinks her', () => {
  const blocks = { 'north-sea': [{ kind: 'northSea' }, one], brest: [atSea('1501'), { wrecked: 4 }] } as const;
  const at = ones(
    wind('westerlies', 'british', { blocks })
      .first('patrol')
      .act('done')
      .roll({ search: [6, 6], fate: [6, 6, 6, 6, 6] }),
  );
  expect(at.all('shipsLost').map(({ fate, ships }) => [fate, ships.length])).toEqual([
    ['sunk', 2],
    ['captured', 1],
    ['sunk', 1],
  ]);
  expect(at.block('north-sea').prizes).toEqual([]);
});

test('§24.2 §20.6.1 with no Conseil, a sortie that has been engaged may declare its way afresh', () => {
  const at = wind('noreaster', 'allied', {
    scenario: trafalgar,
    date: 20,
    blocks: { channel: [inshore('brest'), one] },
    ports: { brest: one },
    provisions: maySortie('brest'),
  });
  at.sortie('brest')
    .go('sea')
    .roll({ search: [6, 6], weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .act('done');
  expect(at.offers('declare').map(({ to }) => to)).toEqual(['port', 'loose', 'sea']);
});

/** The Channel Fleet, on its way Inshore, has been met on Loose Blockade and has denied battle. */
const met = () =>
  wind('westerlies', 'british', { blocks: { channel: [atSea('1022'), one], brest: [loose('cadiz'), one] } })
    .move('channel', 'inshore')
    .first('search')
    .roll({ search: [6, 6], weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('deny')
    .first('steer')
    .act('done');

test('§20.8 a mover that has been engaged may go on, and may stop where it was met', () => {
  expect(['inshore', 'halt'].map((step) => met().go(step).block('channel').place)).toEqual([
    inshore('cadiz'),
    loose('cadiz'),
  ]);
});

/** One round of Hot Action with the worst dice, which hurts nobody in fleets this small. */
const round = (at: Table, allied = 'form-line') => signal(at, 'form-line', allied).roll({ fire: [1, 1, 1, 1] });
/** Carries a battle in a patrol zone from the sighting to the Allies' flight, with the British to windward. */
const flight = (at: Table) =>
  round(
    at
      .roll({ weatherGauge: [6, 1] })
      .first('takeGauge')
      .act('engage')
      .act('adjustDay', { by: 0 }),
  )
    .act('flee')
    .act('standOn');

test('§20.5 a beaten fleet in the patrol zone of a port that it does not hold goes Off Station', () => {
  const at = flight(
    wind('westerlies', 'british', {
      blocks: { channel: [loose('bantry-bay'), one], brest: [inshore('bantry-bay'), one] },
    })
      .act('done')
      .roll({ search: [6, 6] }),
  );
  expect([at.block('brest').place, at.block('channel').place]).toEqual([offStation('bantry-bay'), loose('bantry-bay')]);
});

const breakOut = (ships = 1) =>
  wind('noreaster', 'allied', {
    blocks: { channel: [inshore('brest'), one], 'frigate-1': [offStation('brest')] },
    ports: { brest: { ships } },
    provisions: maySortie('brest'),
  })
    .sortie('brest', 'cadiz')
    .go('sea')
    .roll({ search: [6, 6] });

test.each([
  [6, 1, ['allied:newCourse', 'british:release']],
  [1, 6, ['british:release', 'allied:newCourse']],
])('§20.6 after gauge dice of %i and %i, leeward gives its orders first', (a, b, order) => {
  const at = breakOut()
    .roll({ weatherGauge: [a, b] })
    .first('takeGauge')
    .act('deny');
  expect([at.asked, at.first(at.asked === 'british:release' ? 'done' : 'steer').asked]).toEqual(order);
});

test('§20.6.1 after any engagement an Allied fleet may change its destination, and then declares afresh', () => {
  const at = breakOut()
    .roll({ weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .act('done');
  expect(at.offers('steer').map(({ destination }) => destination)).toEqual([
    null,
    'bantry-bay',
    'martinique',
    'naples',
    'closest',
  ]);
  expect(at.act('steer', { block: 'brest', destination: 'closest' }).go('port').harbour('brest').ships).toHaveLength(1);
});

test('§20.6.2 §13.3 after a battle in a patrol zone the British may put any of their blocks there At Sea', () => {
  const at = breakOut(9)
    .roll({ weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny');
  expect(at.offers('standOut').map(({ block }) => block)).toEqual(['channel', 'frigate-1']);
  expect(at.first('standOut').block('channel').place).toEqual(atSea('0807'));
});

test('§20.8 a sortie goes on after a battle with the points that it has left, unless it was routed', () => {
  const on = breakOut()
    .roll({ weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .act('done')
    .first('steer')
    .roll({ search: [1, 1] });
  expect([on.asked, on.block('brest').place, on.block('brest').move?.left]).toEqual(['allied:move', atSea('0807'), 6]);
  const back = flight(breakOut());
  expect([back.find('brest'), back.harbour('brest').ships.length]).toEqual([undefined, 1]);
});
