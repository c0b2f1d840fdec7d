import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from './index.js';

const ships = [{ id: 'victory' }, { id: 'redoutable' }];

test('what has been done since a moment leads to one that has no name, past the cards that could come between', () => {
  const sides = [{ id: 'french', hand: [9] }];
  const since = [{ type: 'ahead' }, { type: 'fire' }, { type: 'fire', ship: 'redoutable' }];
  expect(engine.pendingDecisions(position({ ships, sides, since }))).toMatchObject([{ player: 'french', kind: 'aim' }]);
});

test('with manual dice it can stop at a roll, or give it', () => {
  const layout = { ships: [{ id: 'victory', heading: 6 }], at: 'tack', dice: 'manual' };
  const since = [{ type: 'completeTack' }];
  expect(engine.pendingDecisions(position({ ...layout, since }))[0].roll).toBe('tack');
  expect(position({ ...layout, since: [...since, { type: 'rollDie', value: 9 }] }).ships[0].heading).toBe(4);
});

test.each([
  [
    { at: 'aim', target: 'redoutable', guns: 'port' },
    "layout.target: cannot be reached: Redoutable is outside the arc of Victory's port",
  ],
  [{ at: 'grapple' }, 'layout.at: cannot be reached: she has nobody to grapple'],
  [{ at: 'tack' }, 'layout.at: cannot be reached: Only a ship that starts her move beating'],
  [{ at: 'defensiveFire', ships: [ships[0], { id: 'redoutable', fired: ['port'] }] }, 'no ship could answer her'],
  [
    { since: [{ type: 'ahead' }, { type: 'board' }] },
    'layout.since[1]: is not on offer: the question is "Give Victory her next order."',
  ],
])('a moment that play cannot reach is refused, with the cause: %j', (layout, fault) => {
  expect(() => position({ ships, ...layout })).toThrow(fault);
});
