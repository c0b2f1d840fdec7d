import { autoplay } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';

describe('the sequence of play', () => {
  it('§4.0 a year runs forces, frigates, movement, combat, scoring, return and repairs', () => {
    const phases: string[] = [];
    for (const { state } of autoplay(
      game,
      game.createGame({ scenario: 'seven-years-war', seed: 'order', turnLimit: 3 }),
      { players: 'computer' },
    )) {
      if (phases.at(-1) !== state.phase) phases.push(state.phase);
    }
    expect(phases.join(' ')).toContain('forces frigates movement combat scoring return repairs forces');
  });
});
