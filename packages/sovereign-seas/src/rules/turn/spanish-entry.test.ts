import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { en, eu, type Sketch, yearsEnd } from '../../testing/shortcuts.js';

const endYear = (sketch: Sketch) => game.applyActions(yearsEnd(sketch), [en.done(), eu.done()]);

describe('optional rules of the year', () => {
  it('§11.K Spain fights from 1756, and all through the long campaign, but in no game that starts later', () => {
    const options = { spanishEarlyEntry: true };
    expect(game.createGame({ scenario: 'seven-years-war', seed: 's', options }).active).toContain('spain');
    expect(endYear({ scenario: 'long-campaign', options, year: 1762 }).active).toContain('spain');
    expect(game.createGame({ scenario: 'maritime-war', seed: 's', options }).active).not.toContain('spain');
  });
});
