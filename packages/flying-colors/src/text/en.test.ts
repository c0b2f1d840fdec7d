import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { ship } from '../testing/battles.js';
import { active } from '../testing/shortcuts.js';

const beating = () => active({ red: [ship('a', 0, 0, 6), ship('b', 9, 0)], blue: [ship('x', 0, -3, 6)] });

test('actions and events are told in plain English', () => {
  const t = beating().sail('backSails');
  expect(engine.describeAction(t.view(), must(t.offers('fire')[0]))).toBe("Fire a's starboard broadside at x.");
  expect(engine.describeEvent(t.view(), t.shoot('x', {}, { broadside: [6] }).saw('fired'))).toBe(
    "a fires her starboard broadside at x's hull, at 3 hexes, with firepower 8 (8 on row 3), and rolls 6, +1 to leeward = 7: 2 hull and 1 rigging hits.",
  );
});

test("a broadside's shifts of row are told apart from what is then added", () => {
  const t = active({
    red: [ship('a', 0, 0, 6, { hullHits: 6 })],
    blue: [ship('x', 0, -3, 6)],
    options: { firstBroadside: true },
  }).sail('backSails');
  expect(engine.describeEvent(t.view(), t.shoot('x', {}, { broadside: [6] }).saw('fired'))).toMatch(
    / on row 4 after shifts of \+1 hull damage; then \+2 first broadside\)/,
  );
});
