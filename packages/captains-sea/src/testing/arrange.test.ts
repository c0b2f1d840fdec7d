import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from './index.js';

const pair = (own = {}, hers = {}) => [
  { id: 'constitution', ...own },
  { id: 'java', ...hers },
];

test('an empty layout is the first scenario, ready for its first turn', () => {
  const state = position({});
  expect([state.turn, state.phase, state.ships.map(({ id }) => id)]).toEqual([
    1,
    'crew',
    ['constellation', 'insurgente'],
  ]);
  expect(engine.loadGame(engine.saveGame(state))).toEqual(state);
});

test('a layout changes the ships of its scenario, adds others, and keeps the rest', () => {
  const state = position({
    scenario: 'constitution-v-java',
    ships: [
      { id: 'curlew', x: 5 },
      { id: 'java', damage: { crew: 3 } },
    ],
  });
  expect(state.ships).toMatchObject([
    { id: 'constitution', y: -6 },
    { id: 'java', y: 6, crew: 7 },
    { id: 'curlew', side: 1, x: 5 },
  ]);
  expect([state.wind, state.sides[1].multiplier]).toEqual([5, 3]);
});

test('§19.0 §1.7 it gives hands, discards, smoke, handicaps, seats and the initiative', () => {
  const state = position({
    ships: pair(),
    turn: 7,
    seatsSwapped: true,
    initiative: { side: 'british', turns: 2 },
    hands: { british: ['smart-helm', 'damp-powder'] },
    discards: ['squall'],
    smoke: [{ x: 1, y: 0, smoke2: 2 }],
    score: { american: { fromBid: 4 } },
  });
  expect(state).toMatchObject({
    turn: 7,
    initiative: { side: 1, turns: 2 },
    discards: ['squall'],
    smoke: [{ smoke2: 2, smoke1: 0 }],
    sides: [
      { player: 'british', fromBid: 4 },
      { player: 'american', hand: ['damp-powder', 'smart-helm'] },
    ],
  });
});

test('§9.2 enemies in one square face each other, and one says that they are grappled', () => {
  const { ships } = position({ ships: pair({}, { x: 0, heading: 5, grappled: 'constitution' }), wind: 3 });
  expect(ships).toMatchObject([
    { grapple: 'grappled', closeAction: { battery: 'starboard' } },
    { grapple: 'grappled', closeAction: { battery: 'starboard' } },
  ]);
});

test.each([
  ['ships[1].id', { ships: pair({}, { id: 'victory' }) }],
  ['ships', { ships: [{ id: 'java' }, { id: 'shannon' }] }],
  ['ships[1].damage.rigging', { ships: pair({}, { damage: { rigging: 12 } }) }],
  ['ships[1].y', { ships: pair({}, { y: 9 }) }],
  ['ships[1].grappled', { ships: pair({}, { grappled: 'constitution' }) }],
  ['ships[1].tasks', { ships: pair({}, { damage: { crew: 10 }, tasks: { sailing: 1 } }) }],
  ['ships[1].tasks.sailing', { ships: pair({}, { tasks: { sailing: 2 } }) }],
  ['ships[1].plot.maneuver', { ships: pair({}, { plot: { maneuver: 'tack' } }) }],
  ['ships[1].plot', { at: 'maneuver', ships: pair({}, { speed: 3 }) }],
  ['ships[1].irons', { ships: pair({}, { irons: {} }) }],
  ['ships[0].side', { scenario: 'constitution-v-java', ships: [{ id: 'vengeance' }] }],
  ['hands.american[0]', { hands: { american: ['squall'] } }],
  ['hands.british', { hands: { british: [] } }],
  ['hands.american', { at: 'setup', hands: { american: ['smart-helm'] } }],
  ['discards', { discards: ['squall', 'squall'] }],
  ['impulse', { impulse: 3 }],
  ['at', { at: 'boarding' }],
  ['orders[0]', { at: 'fire', ships: pair(), orders: [{ ship: 'java', target: 'constitution', guns: 'starboard' }] }],
])('an impossible layout is refused at %s', (path, layout) => {
  expect(() => position(layout)).toThrow(expect.objectContaining({ name: 'InvalidDataError', path: `layout.${path}` }));
});
