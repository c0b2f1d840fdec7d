import { describe, expect, it } from 'vitest';
import { nextYear } from '../../testing/shortcuts.js';

describe('victory', () => {
  it.each([
    [24, 0, null, 'drawn'],
    [25, 0, 'england', 'minor'],
    [-4, 45, 'europe', 'minor'],
    [10, 60, 'europe', 'major'],
  ])('§8.5 %i against %i after the last year', (england, europe, winner, level) => {
    const { outcome } = nextYear({ year: 1762, score: { england, europe } });
    expect(outcome).toMatchObject({
      winner,
      rule: '8.5',
      scores: { england, europe },
      reason: expect.stringContaining(level),
    });
  });
});
