import { autoplay } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';

describe('the sequence of play', () => {
  it.each([
    ['seven-years-war', 1756, 1762, 7],
    ['maritime-war', 1778, 1783, 6],
    ['napoleonic-wars', 1793, 1805, 13],
    ['short-campaign', 1778, 1805, 19],
    ['long-campaign', 1756, 1805, 26],
  ])('§10.1 §10.2 §10.3 §10.4 §10.5 %s runs from %i to %i, in %i turns', (scenario, first, last, turns) => {
    let end = game.createGame({ scenario, seed: 'years' });
    expect([end.year, end.control]).toEqual([first, ['bay-of-biscay', 'west-indies']]);
    for (const { state } of autoplay(game, end, { players: 'last' })) end = state;
    expect([end.year, end.turn]).toEqual([last, turns]);
  });
});
