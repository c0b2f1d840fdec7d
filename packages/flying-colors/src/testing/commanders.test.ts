import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from './index.js';

test('§3.3.2 §3.3.3 the first of the highest rank is the admiral, and each ship is in the nearest command unless told', () => {
  const state = position({
    ships: [{ id: 'victory' }, { id: 'hero' }, { id: 'lion', command: null }, { id: 'leander' }, { id: 'mars-gb' }],
    commanders: [{ ship: 'victory', rank: 2 }, { ship: 'mars-gb' }],
  });
  expect(state.commanders.map(({ id, admiral }) => [id, admiral])).toEqual([
    ['british-1', false],
    ['british-2', true],
  ]);
  expect(state.ships.slice(0, 5).map(({ command }) => command)).toEqual([
    'victory',
    'victory',
    null,
    'mars-gb',
    'mars-gb',
  ]);
});

test("a scenario's commander is changed by his name, and is lost with a ship that has sunk", () => {
  const [first, second] = engine.createGame({ scenario: 'trafalgar', seed: '' }).commanders;
  const { commanders } = position({
    scenario: 'trafalgar',
    ships: [{ id: second.ship, status: 'sunk' }],
    commanders: [{ name: first.name, wounded: true }],
  });
  expect(commanders.slice(0, 2)).toEqual([
    { ...first, wounded: true },
    { ...second, lost: true },
  ]);
});
