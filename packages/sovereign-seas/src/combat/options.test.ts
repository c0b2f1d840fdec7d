import { describe, expect, it } from 'vitest';
import { battle, en, events, fleet, game, play, reserve, rounds } from '../test-support/stage.js';

const engage = en.engage();

describe('optional rules of combat', () => {
  const boarding = { options: { boarding: true } };

  it('§11.L 11 or 12 after a 5 or a 6 takes her, for double points, and paroles her leader', () => {
    const state = play(battle('e1', 'f1:F0', boarding), engage, [5, 5, 6, 1, 1, 1]);
    expect([state.vp.england, state.absent, state.prizes]).toEqual([
      4,
      [{ leader: 'F0', returns: 1759 }],
      [{ ship: 'f1', nation: 'england' }],
    ]);
    expect(play(battle('eSmall', 'f1', boarding), engage, [1, 6, 6, 6]).vp).toEqual({ england: 0, europe: 2 });
  });

  it('§11.L 10 or less leaves the result as it was', () => {
    expect(reserve(play(battle('e1', 'f1', boarding), engage, [1, 6, 5, 5, 2]), 'england')).toEqual([
      'portsmouth: e1+2',
    ]);
  });

  it('§11.N each ship deals a hit and the stronger side its margin, down the line and round again', () => {
    // England: 2 ships, and strength 3 + 1 + 2 against 2. Europe: 2 ships.
    const state = play(
      battle('eBig:E2 e1', 'f1 f2', { options: { simplifiedCombat: true } }, 'western-med'),
      engage,
      [3, 5, 2, 4, 6, 4],
    );
    expect(events(state, 'hitsCounted').map(({ hits }) => hits)).toEqual([6, 2]);
    expect([reserve(state, 'europe'), fleet(state, 'england')]).toEqual([
      ['toulon: f2+1'],
      ['western-med: eBig:E2 e1+2'],
    ]);
    expect(events(state, 'shipSunk').map(({ ship }) => ship)).toEqual(['f1']);
  });

  it('§11.0 §11.L §11.N together, each die that places hits on a ship gives a roll to take her', () => {
    const start = battle('e1 e2', 'f1', { options: { simplifiedCombat: true, boarding: true } }, 'western-med');
    // England's 3 hits fall as none, 1 and 2, and the second boarding succeeds. Europe's one hit takes nothing.
    const state = play(start, engage, [5, 1, 2, 5, 5, 5, 6, 1, 1, 1]);
    expect(events(state, 'boardingRolled').map(({ ship, captured }) => [ship, captured])).toEqual([
      ['f1', false],
      ['f1', true],
      ['e1', false],
    ]);
    expect([state.vp.england, fleet(state, 'england')]).toEqual([4, ['western-med: e1+1 e2']]);
  });

  it('§11.L §11.N a ship beyond the end of the enemy’s line is the prize of the one that she overmatches', () => {
    const start = battle('e1 e2', 'f1', { options: { simplifiedCombat: true, boarding: true } }, 'western-med');
    const state = play(start, engage, [3, 1, 1, 5, 1, 6, 6]);
    expect(state.prizes).toEqual([{ ship: 'e2', nation: 'france' }]);
  });

  it('§11.J Nelson takes a year off when three in four of the enemy are sunk', () => {
    const start = battle(
      'e1:england-nelson e2..e4',
      'f1..f4',
      { scenario: 'napoleonic-wars', options: { nelsonsYearOff: true } },
      'western-med',
    );
    const fire = (third: number) => play(start, engage, [6, 1, 6, 1, 6, 1, 5, 1, 6, 6, third, 1, 1, 1, 1]);
    expect(fire(6).absent).toEqual([{ leader: 'england-nelson', returns: 1796 }]);
    expect(fleet(fire(6), 'england')).toEqual(['western-med: e1 e2 e3 e4']);
    expect(fire(1).absent).toEqual([]);
  });

  it('§11.L there is one roll for each 5 and 6, until one takes her, and her leader may die', () => {
    const state = play(
      battle('eBig', 'f1:F0', { options: { boarding: true } }),
      engage,
      [5, 6, 6, 5, 5, 5, 6, 1, 6, 6],
    );
    expect(events(state, 'boardingRolled').map(({ captured }) => captured)).toEqual([false, true]);
    expect(events(state, 'leaderRolled')).toMatchObject([{ rule: '11.L', leader: 'F0', fate: 'killed' }]);
    expect([state.dead, state.absent]).toEqual([['F0'], []]);
  });

  it('§11.L §11.O a prize goes to the nation of the ship that faced her, and a Russian’s to England', () => {
    const late = { scenario: 'napoleonic-wars', options: { boarding: true, russians: true }, state: { year: 1796 } };
    const state = rounds(battle('r1 e1', 'f1 sBig', late), [engage], [5, 1, 6, 6, 5, 1, 6, 6]);
    expect(state.prizes).toEqual([
      { ship: 'e1', nation: 'spain' },
      { ship: 'f1', nation: 'england' },
    ]);
  });

  it('§11.N §7.5 damage and joint command lower the strength, and leaders give no dice', () => {
    const start = battle('eBig+1 e1:E2 e2', 'fBig:F1 sBig', {
      options: { simplifiedCombat: true },
      state: { year: 1762 },
    });
    expect(events(game.applyAction(start, engage), 'hitsCounted').slice(0, 2)).toMatchObject([
      { side: 'england', strength: 2 + 1 + 1 + 2, hits: 3 + 1 },
      { side: 'europe', strength: 2 + 2 + 1, hits: 2 },
    ]);
  });

  describe('Nelson', () => {
    const nelson = (english: string, french: string, faces: number[], nelsonsYearOff = true) =>
      play(
        battle(english, french, { scenario: 'napoleonic-wars', options: { nelsonsYearOff } }, 'western-med'),
        engage,
        faces,
      );

    it('§11.J a lone enemy must be sunk, and with Nelson there and the option on', () => {
      const sinks = [6, 1, 6, 1];
      expect(events(nelson('e1:england-nelson', 'f1', sinks), 'leaderRested')).toMatchObject([{ returns: 1796 }]);
      expect(nelson('e1:england-nelson', 'f1', [5, 1, 1]).absent).toEqual([]);
      expect(nelson('e1:england-nelson', 'f1', sinks, false).absent).toEqual([]);
      expect(nelson('e1:E1', 'f1', sinks).absent).toEqual([]);
    });

    it('§11.J his own losses do not count, and a wound adds no time', () => {
      expect(nelson('e1:england-nelson', 'f1', [1, 1, 6, 6, 1, 1]).absent).toEqual([]);
      expect(nelson('e1:england-nelson', 'f1', [6, 1, 6, 6, 1, 4, 4]).absent).toEqual([
        { leader: 'england-nelson', returns: 1796 },
      ]);
    });
  });
});
