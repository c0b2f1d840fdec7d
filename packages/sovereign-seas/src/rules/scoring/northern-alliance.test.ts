import { describe, expect, it } from 'vitest';
import { afterMovement, nextYear } from '../../testing/shortcuts.js';

const napoleonic = { scenario: 'napoleonic-wars' };

describe('control and points', () => {
  it('§11.I the alliance earns 4 unless twelve English ships are in the Baltic', () => {
    const baltic = (ships: string, allianceYear = 1757) =>
      afterMovement({ options: { northernAlliances: true }, england: [['baltic-sea', ships]], allianceYear }).vp.europe;
    expect([baltic('e1..e11'), baltic('e1..e12'), baltic('e1', 1756)]).toEqual([4, 0, 0]);
  });
});

describe('optional rules of the year', () => {
  it('§11.I the alliance forms on a 6, once in a war, and in the third war not before 1800', () => {
    const formed = (layout, rolls, scenario = 'seven-years-war') =>
      nextYear({ scenario, options: { northernAlliances: true }, ...layout }, rolls).allianceYear;
    expect([
      formed({}, { northernAlliance: [5] }),
      formed({}, { northernAlliance: [6] }),
      formed({ allianceYear: 1756 }, {}),
    ]).toEqual([null, 1758, 1756]);
    expect([
      formed({ year: 1798 }, { peace: [6] }, 'napoleonic-wars'),
      formed({ year: 1799 }, { peace: [6], northernAlliance: [6] }, 'napoleonic-wars'),
    ]).toEqual([null, 1800]);
  });

  it('§11.I §10.3.2 it is rolled for in the year of peace as in any other', () => {
    const sketch = { ...napoleonic, options: { northernAlliances: true }, year: 1799 };
    expect(nextYear(sketch, { peace: [1], northernAlliance: [6] })).toMatchObject({
      peaceYear: 1800,
      allianceYear: 1800,
    });
  });
});
