import { describe, expect, it } from 'vitest';
import { dice, events, offers, refused, reserve } from '../../testing/readings.js';
import { battle, en, eu, play, rounds, times } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('leaders', () => {
  it('§7.4 a leader rated 2 gives a die to his own ship, and to the one ahead or the one astern', () => {
    const state = play(battle('e1 e2:E2 e3', 'f1'), engage);
    expect(offers(state, 'england', 'giveLeaderDie', 'ship')).toEqual(['e1', 'e3']);
    expect(refused(state, en.giveLeaderDie({ leader: 'E2', ship: 'e2' }))).toBe('NOT_NEAREST_SHIP');
    expect(dice(rounds(state, [en.giveLeaderDie({ leader: 'E2', ship: 'e3' })], { broadside: times(6, 1) }))).toBe(
      '1221',
    );
  });

  it('§7.4 at the end of the line his dice reach inward', () => {
    expect(dice(rounds(battle('e1:E3 e2..e4', 'f1'), [engage], { broadside: times(8, 1) }))).toBe('22211');
  });

  it('§7.4 a ship gets a die from one leader only, and the other die is lost', () => {
    expect(dice(rounds(battle('e1:E2 e2 e3:E3 e4 e5', 'f1'), [engage], { broadside: times(10, 1) }))).toBe('222211');
  });

  it.each([
    [[3, 4], [], [], 'portsmouth: e1+1:E0'],
    [[4, 4], [{ leader: 'E0', returns: 1795 }], [], 'portsmouth: e1+1'],
    [[5, 6], [{ leader: 'E0', returns: 1795 }], [], 'portsmouth: e1+1'],
    [[6, 6], [], ['E0'], 'portsmouth: e1+1'],
  ])('§7.4 in 1793 a leader whose ship is damaged rolls %j', (roll, absent, dead, ship) => {
    const state = play(battle('e1:E0', 'f1', { scenario: 'napoleonic-wars', year: 1793 }), engage, {
      broadside: [1, 6],
      damage: [1],
      leaderFate: roll,
    });
    expect([state.absent, state.dead, reserve(state, 'england')]).toEqual([absent, dead, [ship]]);
  });

  it('§7.4 he rolls when she sinks, and goes ashore if unhurt, but never for old damage', () => {
    expect(
      play(battle('e1:E0', 'f1'), engage, { broadside: [1, 6], damage: [5], leaderFate: [1, 1] }).forces.england.ashore,
    ).toEqual(['E0']);
    expect(events(play(battle('e1+1:E0', 'f1'), engage, { broadside: [1, 1] }), 'leaderRolled')).toEqual([]);
  });
});

describe('the record of a battle', () => {
  it('§7.4 each leader with a die to spare is asked in turn, and so is the enemy’s', () => {
    const state = play(battle('e1 e2:E2 e3 e4 e5:E2b e6', 'f1 f2:F2 f3'), [
      engage,
      en.giveLeaderDie({ leader: 'E2', ship: 'e1' }),
    ]);
    expect(offers(state, 'england', 'giveLeaderDie', 'leader')).toEqual(['E2b', 'E2b']);
    const last = [en.giveLeaderDie({ leader: 'E2b', ship: 'e6' }), eu.giveLeaderDie({ leader: 'F2', ship: 'f3' })];
    expect(dice(rounds(state, last, { broadside: times(15, 1) }))).toBe('221122122');
  });

  it('§7.4 a leader with more dice than ships gives each ship one', () => {
    expect(dice(rounds(battle('e1 e2:E5', 'f1'), [engage], { broadside: times(5, 1) }))).toBe('221');
  });
});
