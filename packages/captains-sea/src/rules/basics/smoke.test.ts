import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });

test('§17.6 Smoke 1 goes, Smoke 2 is flipped, and what is left drifts a square downwind', () => {
  const smoke = [
    { x: 0, y: 0, smoke2: 2, smoke1: 1 },
    { x: 3, y: 3, smoke2: 0, smoke1: 4 },
  ];
  expect(keep({}, { smoke, wind: 4 }).state.smoke).toEqual([{ x: 1, y: -1, smoke2: 0, smoke1: 2 }]);
});
