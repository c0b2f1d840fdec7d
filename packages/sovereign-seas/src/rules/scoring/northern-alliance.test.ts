import { describe, expect, it } from 'vitest';
import { afterMovement, nextYear } from '../../testing/stage.js';
import type { State } from '../index.js';

const napoleonic = { scenario: 'napoleonic-wars' };

describe('control and points', () => {
  it('§11.I the alliance earns 4 unless twelve English ships are in the Baltic', () => {
    const baltic = (ships: string, allianceYear = 1757) =>
      afterMovement({ options: { northernAlliances: true }, england: [['baltic-sea', ships]], state: { allianceYear } })
        .vp.europe;
    expect([baltic('e1..e11'), baltic('e1..e12'), baltic('e1', 1756)]).toEqual([4, 0, 0]);
  });
});

describe('optional rules of the year', () => {
  it('§11.I the alliance forms on a 6, once in a war, and in the third war not before 1800', () => {
    const formed = (state: Partial<State>, rolls: number[], scenario = 'seven-years-war') =>
      nextYear({ scenario, options: { northernAlliances: true }, state }, rolls).allianceYear;
    expect([formed({}, [5]), formed({}, [6]), formed({ allianceYear: 1756 }, [])]).toEqual([null, 1758, 1756]);
    expect([formed({ year: 1798 }, [6], 'napoleonic-wars'), formed({ year: 1799 }, [6, 6], 'napoleonic-wars')]).toEqual(
      [null, 1800],
    );
  });

  it('§11.I §10.3.2 it is rolled for in the year of peace as in any other', () => {
    const staging = { ...napoleonic, options: { northernAlliances: true }, state: { year: 1799 } };
    expect(nextYear(staging, [1, 6])).toMatchObject({ peaceYear: 1800, allianceYear: 1800 });
  });
});
