import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });

test.each([
  ['average', 5, false, 10],
  ['average', 4, true, 10],
  ['average', 3, true, 10],
  ['average', 2, true, 9],
  ['crack', 4, false, 10],
  ['green', 3, true, 9],
])('§17.1 a %s crew that rolls %i has onFire %s and rigging %i', (quality, die, onFire, rigging) => {
  expect(
    keep({ quality, onFire: true })
      .roll({ fireFighting: [die] })
      .ship('alert'),
  ).toMatchObject({ onFire, rigging });
});
