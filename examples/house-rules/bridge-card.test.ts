import { engine } from 'age-of-sail/captains-sea';
import { position } from 'age-of-sail/captains-sea/testing';
import { applyScripted } from 'age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { hotWads } from './bridge-card.js';

const play = { type: 'playCard', player: 'american', card: 'hot-wads', ship: 'constitution' } as const;

/** Constitution has fired her first gunnery box at Java, and missed with every die. */
function missed(x: number, attack: number[]) {
  const ships = [
    { id: 'constitution', tasks: { starboardForeGuns: 1 } },
    { id: 'java', x, tasks: {} },
  ];
  const state = position({ at: 'broadside', dice: 'manual', ships, hands: { american: ['hot-wads'] } }, hotWads);
  return applyScripted(hotWads, state, { type: 'pass', player: 'american' }, { attack });
}

test('Hot Wads rerolls the misses and sets the enemy on fire', () => {
  const after = applyScripted(hotWads, missed(3, [1, 1, 1]), play, { reroll: [6, 6, 1], rest: 'ask' });
  expect([after.attacks[0].hits, after.ships[1].onFire]).toEqual([2, true]);
});

test('it cannot be played beyond close range, and the stock engine refuses its games', () => {
  const state = missed(4, [1, 1]);
  expect(hotWads.checkAction(state, play)).not.toBeNull();
  expect(() => engine.loadGame(hotWads.saveGame(state))).toThrow(/hot-wads/);
});
