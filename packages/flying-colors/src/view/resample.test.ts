import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from '../testing/index.js';
import { Table } from '../testing/shortcuts.js';

const samplesOf = (state) => Array.from({ length: 30 }, (_, seed) => engine.resample(state, 'british', `${seed}`));

const dealt = (hand: number[], discarded: number[]) =>
  position({
    at: 'activate',
    side: 'french',
    turn: 4,
    ships: [{ id: 'victory' }, { id: 'redoutable', command: null }],
    commanders: [{ name: 'Nelson', ship: 'victory', grade: 'able', rank: 3 }],
    sides: [
      { id: 'british', hand: [1, 2], discarded: [3], card: 4 },
      { id: 'french', hand, discarded, played: [5, 6, 7], card: 8 },
    ],
  });

test("§2.3 a sample has other cards in the enemy's hand and discards, and none that he has shown", () => {
  const state = dealt([20, 21, 22], [23]);
  const samples = samplesOf(state);
  for (const { hands } of samples) {
    expect(hands[0]).toEqual(state.hands[0]);
    expect(hands[1].held).toHaveLength(3);
    expect([...hands[1].held, ...hands[1].discarded].filter((card) => card >= 5 && card <= 8)).toEqual([]);
  }
  expect(new Set(samples.flatMap(({ hands }) => hands[1].held)).size).toBeGreaterThan(18);
  expect(new Set(samples.map(({ hands }) => hands[1].discarded.length)).size).toBeGreaterThan(3);
});

test('§2.3 a sample owes nothing to what he really holds, or to how many he threw away', () => {
  expect(samplesOf(dealt([9, 10, 11], [1, 2, 3, 4, 12]))).toEqual(samplesOf(dealt([20, 21, 22], [])));
});

test('§4.8.2 a card that he has just taken back is in his hand', () => {
  const { state } = new Table(dealt([20, 21], [])).do('useOutOfCommandOption');
  expect(samplesOf(state).filter(({ hands }) => !hands[1].held.includes(8))).toEqual([]);
});

test('§4.8.2 nothing has been discarded on turn 1', () => {
  const state = position({ at: 'discard', options: { initiativeCards: true } });
  expect(samplesOf(state).flatMap(({ hands }) => hands[1].discarded)).toEqual([]);
});
