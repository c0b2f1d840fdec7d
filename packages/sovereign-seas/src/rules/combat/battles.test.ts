import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { events, refused } from '../../testing/readings.js';
import { afterMovement, en, met, play } from '../../testing/shortcuts.js';

describe('the weather gauge', () => {
  it('§4.C §7.1 England orders the battles, and every one is resolved in turn', () => {
    const state = afterMovement(met(['azores', 'tasman-sea']));
    expect(game.legalActions(state, 'england')).toEqual([
      en.chooseBattle({ area: 'azores' }),
      en.chooseBattle({ area: 'tasman-sea' }),
    ]);
    expect(refused(state, en.chooseBattle({ area: 'canaries' }))).toBe('NO_BATTLE');
    const next = play(state, [en.chooseBattle({ area: 'tasman-sea' }), en.withdraw({ area: 'east-indies' })], {
      weatherGauge: [6, 1, 6, 1],
    });
    expect([next.battles, next.battle?.area]).toEqual([['azores'], 'azores']);
  });
});

describe('before the firing', () => {
  it('§6.61 a decoy under a Battle marker is removed with no roll, and its enemy keeps the area', () => {
    const state = afterMovement({
      england: [['azores', '']],
      europe: [['azores', 'f1']],
    });
    expect(events(state, 'decoyRevealed')).toMatchObject([
      { side: 'england', token: 1, area: 'azores', reveals: true },
    ]);
    expect(events(state, 'battleEnded')).toMatchObject([{ winner: 'europe', rule: '6.61' }]);
  });
});
