import { describe, expect, it } from 'vitest';
import { events, reserve } from '../../testing/readings.js';
import { battle, en, play, rounds } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('optional rules of combat', () => {
  const boarding = { options: { boarding: true } };

  it('§11.L 11 or 12 after a 5 or a 6 takes her, for double points, and paroles her leader', () => {
    const state = play(battle('e1', 'f1:F0', boarding), engage, {
      broadside: [5, 1],
      boarding: [5, 6],
      leaderFate: [1, 1],
    });
    expect([state.vp.england, state.absent, state.prizes]).toEqual([
      4,
      [{ leader: 'F0', returns: 1759 }],
      [{ ship: 'f1', nation: 'england' }],
    ]);
    expect(play(battle('eSmall', 'f1', boarding), engage, { broadside: [1, 6], boarding: [6, 6] }).vp).toEqual({
      england: 0,
      europe: 2,
    });
  });

  it('§11.L 10 or less leaves the result as it was', () => {
    expect(
      reserve(
        play(battle('e1', 'f1', boarding), engage, { broadside: [1, 6], boarding: [5, 5], damage: [2] }),
        'england',
      ),
    ).toEqual(['portsmouth: e1+2']);
  });

  it('§11.L there is one roll for each 5 and 6, until one takes her, and her leader may die', () => {
    const state = play(battle('eBig', 'f1:F0', { options: { boarding: true } }), engage, {
      broadside: [5, 6, 6, 1],
      boarding: [5, 5, 5, 6],
      leaderFate: [6, 6],
    });
    expect(events(state, 'boardingRolled').map(({ captured }) => captured)).toEqual([false, true]);
    expect(events(state, 'leaderRolled')).toMatchObject([{ rule: '11.L', leader: 'F0', fate: 'killed' }]);
    expect([state.dead, state.absent]).toEqual([['F0'], []]);
  });

  it('§11.L §11.O a prize goes to the nation of the ship that faced her, and a Russian’s to England', () => {
    const late = { scenario: 'napoleonic-wars', options: { boarding: true, russians: true }, year: 1796 };
    const state = rounds(battle('r1 e1', 'f1 sBig', late, 'north-sea'), [engage], {
      broadside: [5, 1, 5, 1],
      boarding: [6, 6, 6, 6],
    });
    expect(state.prizes).toEqual([
      { ship: 'e1', nation: 'spain' },
      { ship: 'f1', nation: 'england' },
    ]);
  });
});
