import { describe, expect, it } from 'vitest';
import { en, eu, game, type Staging, yearsEnd } from '../../testing/stage.js';

const endYear = (staging: Staging) => game.applyActions(yearsEnd(staging), [en.done(), eu.done()]);

describe('optional rules of the year', () => {
  it('§11.K Spain fights from 1756, and all through the long campaign, but in no game that starts later', () => {
    const options = { spanishEarlyEntry: true };
    expect(game.createGame({ scenario: 'seven-years-war', seed: 's', options }).active).toContain('spain');
    expect(endYear({ scenario: 'long-campaign', options, state: { year: 1762 } }).active).toContain('spain');
    expect(game.createGame({ scenario: 'maritime-war', seed: 's', options }).active).not.toContain('spain');
  });
});
