import { describe, expect, it } from 'vitest';
import { nextYear } from '../../testing/shortcuts.js';

describe('victory', () => {
  it('§10.3.3 control of the Channel in 1802, 1803 or 1804 wins for Europe whatever the points', () => {
    const end = (year: number) =>
      nextYear({
        scenario: 'napoleonic-wars',
        year,
        peaceYear: 1799,
        control: ['english-channel'],
        score: { england: 90, europe: 0 },
      }).outcome?.winner;
    expect([1801, 1802, 1803, 1804, 1805].map(end)).toEqual([undefined, 'europe', 'europe', 'europe', 'england']);
  });
});
