import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });

test('§17.3 §3.10.1 a die for each ruined section, by quality and not morale, costs one level at most', () => {
  const hull = { portFore: 0, starboardAft: 0 };
  const after = (quality, ...dice: number[]) =>
    keep({ hull, quality }).roll({ ruinedSections: dice }).ship('alert').morale;
  expect([
    after('average', 3, 3),
    after('average', 6, 2),
    after('average', 1, 1),
    after('crack', 2, 2),
    after('green', 3, 6),
  ]).toEqual(['handy', 'fair', 'fair', 'handy', 'fair']);
});
