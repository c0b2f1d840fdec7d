import { describe, expect, it } from 'vitest';
import { game, pack } from '../../testing/plain-counters.js';
import { en, eu, type Sketch, yearsEnd } from '../../testing/shortcuts.js';

const endYear = (sketch: Sketch) => game.applyActions(yearsEnd(sketch), [en.done(), eu.done()]);

describe('drawing', () => {
  it('§10.2 §10.3 leaders of the war before join the pools: two each in 1778, and up to four in 1793', () => {
    const veterans = (scenario: string) =>
      game.createGame({ scenario, seed: 'old' }).veterans.map((id) => pack.leaders.list.find((it) => it.id === id));
    expect(veterans('maritime-war')).toMatchObject(
      ['england', 'england', 'france', 'france'].map((nation) => ({ nation, wars: [1] })),
    );
    expect(
      veterans('napoleonic-wars')
        .map((it) => it?.nation[0])
        .join(''),
    ).toBe('eeeeffffssssnnn');
  });
});

describe('the sequence of play', () => {
  it.each(['maritime-war', 'napoleonic-wars'])(
    '§10.2.3 §10.3.5 Louisburg and Pondicherry start %s destroyed',
    (scenario) => {
      expect(game.createGame({ scenario, seed: 's' }).ports).toMatchObject({
        louisburg: 'destroyed',
        pondicherry: 'destroyed',
      });
    },
  );

  it('§10.4 §10.5 between wars the points and the dead carry over, and all else is set up afresh', () => {
    const before = {
      year: 1762,
      score: { england: 7, europe: 30 },
      ships: [{ id: 'england-namur', status: 'lost' }],
      leaders: [
        { id: 'england-rodney', status: 'dead' },
        { id: 'england-keppel', returns: 1764 },
      ],
      ports: { martinique: 'england' },
    } as const;
    const state = endYear({ scenario: 'long-campaign', ...before });
    expect(state).toMatchObject({
      year: 1778,
      vp: before.score,
      dead: ['england-rodney'],
      lost: [],
      absent: [],
      active: ['england', 'france'],
      ports: { martinique: 'france' },
    });
    expect(JSON.stringify(state.forces)).not.toMatch(/"e40"|rodney/);
  });
});
