import { describe, expect, it } from 'vitest';
import { events, fleet } from '../../testing/readings.js';
import { battle, en, play } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('optional rules of combat', () => {
  it('§11.J Nelson takes a year off when three in four of the enemy are sunk', () => {
    const start = battle(
      'e1:england-nelson e2..e4',
      'f1..f4',
      { scenario: 'napoleonic-wars', options: { nelsonsYearOff: true } },
      'western-med',
    );
    const fire = (third: number) =>
      play(start, engage, { broadside: [6, 1, 6, 1, 6, 1, 5, 1, 1, 1, 1, 1], damage: [6, 6, third] });
    expect(fire(6).absent).toEqual([{ leader: 'england-nelson', returns: 1796 }]);
    expect(fleet(fire(6), 'england')).toEqual(['western-med: e1 e2 e3 e4']);
    expect(fire(1).absent).toEqual([]);
  });
  describe('Nelson', () => {
    const nelson = (english: string, french: string, rolls, nelsonsYearOff = true) =>
      play(
        battle(english, french, { scenario: 'napoleonic-wars', options: { nelsonsYearOff } }, 'western-med'),
        engage,
        rolls,
      );

    it('§11.J a lone enemy must be sunk, and with Nelson there and the option on', () => {
      const sinks = { broadside: [6, 1, 1], damage: [6] };
      expect(events(nelson('e1:england-nelson', 'f1', sinks), 'leaderRested')).toMatchObject([{ returns: 1796 }]);
      expect(nelson('e1:england-nelson', 'f1', { broadside: [5, 1, 1] }).absent).toEqual([]);
      expect(nelson('e1:england-nelson', 'f1', sinks, false).absent).toEqual([]);
      expect(nelson('e1:E1', 'f1', sinks).absent).toEqual([]);
    });

    it('§11.J his own losses do not count, and a wound adds no time', () => {
      expect(
        nelson('e1:england-nelson', 'f1', { broadside: [1, 1, 6], damage: [6], leaderFate: [1, 1] }).absent,
      ).toEqual([]);
      expect(
        nelson('e1:england-nelson', 'f1', { broadside: [6, 1, 6], damage: [6, 1], leaderFate: [4, 4] }).absent,
      ).toEqual([{ leader: 'england-nelson', returns: 1796 }]);
    });
  });
});
