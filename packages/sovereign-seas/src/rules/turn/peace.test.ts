import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { fleet, refused, reserve } from '../../testing/readings.js';
import { en, eu, mustering, nextYear, play } from '../../testing/shortcuts.js';

const finish = [en.done(), eu.done()];
const napoleonic = { scenario: 'napoleonic-wars' };

describe('the year of peace', () => {
  it('§10.3.2 §6.22 a ship may end it in a neutral port, unless she began it in one', () => {
    const peace = (port: string) =>
      mustering({ scenario: 'napoleonic-wars', reserves: { [port]: 'e1' }, year: 1800, peaceYear: 1800 });
    const berth = en.berthShip({ ship: 'e1', port: 'lisbon' });
    expect(refused(peace('copenhagen'), berth)).toBe('NEUTRAL_PORT_AGAIN');
    const moved = play(peace('nore'), [berth, ...finish]);
    expect(reserve(game.applyActions(moved, finish), 'england')).toEqual(['lisbon: e1']);
  });
});

describe('the Peace of Amiens', () => {
  it.each([
    [1799, 3],
    [1800, 4],
    [1801, 5],
  ])('§10.3.2 comes in %i on %i or less, and clears the control markers', (year, face) => {
    const after = (roll: number) =>
      nextYear({ ...napoleonic, year: year - 1, control: ['west-indies'] }, { peace: [roll] });
    expect([after(face), after(face + 1)]).toMatchObject([{ peaceYear: year, control: [] }, { peaceYear: null }]);
  });

  it('§10.3.2 is certain in 1802, and is not rolled for before 1799 or after it has come', () => {
    expect(nextYear({ ...napoleonic, year: 1801 }, { peace: [6] }).peaceYear).toBe(1802);
    expect(nextYear({ ...napoleonic, year: 1797 }).peaceYear).toBeNull();
    expect(nextYear({ ...napoleonic, year: 1799, peaceYear: 1799 }).peaceYear).toBe(1799);
  });

  it('§10.3.2 as it ends Minorca goes to Spain, and the English leave unharmed', () => {
    const state = nextYear({
      ...napoleonic,
      england: [['minorca', 'e1']],
      year: 1800,
      peaceYear: 1800,
      ports: { minorca: 'england' },
    });
    const after = play(state, en.returnSquadron({ squadron: 'england-1', port: 'gibraltar' }));
    expect([after.ports.minorca, fleet(after, 'england'), after.year]).toEqual(['spain', ['gibraltar: e1'], 1801]);
  });
});
