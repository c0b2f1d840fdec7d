import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, byReason, type Table } from '../../testing/shortcuts.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const GUNBOAT = { counter: 'gunboat' };
const parts = (t: Table) => byReason(t.all('pointsSet').at(-1)?.modifiers);
const points = (...args: Parameters<typeof alone>) => alone(...args).state.activation?.allowance;
const RUNNING = 2;
const REACHING = 1;
const BEATING = 6;
const IN_IRONS = 5;
const ATTITUDES = [RUNNING, REACHING, BEATING, IN_IRONS];

test('§3.6.3 her points are told part by part', () => {
  const t = alone(1, { counter: 'sloop', fullSail: true, riggingHits: 5 }, { weather: 'calm' }).do('takeSpeedBonus');
  expect(parts(t)).toEqual({ reaching: 5, 'full sail': 3, calm: -1, 'small ship': 1, 'rigging damage': -1 });
  expect([t.saw('pointsSet').points, t.can('takeSpeedBonus')]).toEqual([7, false]);
  expect(parts(alone(1, { anchored: 'bow' }, { weather: 'breezy' }).do('slipAnchor'))).toEqual({
    reaching: 5,
    'slipped anchor': -3,
    breezy: 1,
  });
  expect(parts(alone(5, GUNBOAT, { weather: 'calm' }).do('takeToOars'))).toEqual({ oars: 2 });
});

test('§3.6.2 running gives 4, reaching 5, beating 2 and irons 0', () => {
  expect(ATTITUDES.map((heading) => points(heading))).toEqual([4, 5, 2, 0]);
});

test('§3.6.3 full sail adds 2, 3 and 1; a breeze adds 1 and a calm takes 1', () => {
  expect(ATTITUDES.map((heading) => points(heading, { fullSail: true }))).toEqual([6, 8, 3, 0]);
  expect(ATTITUDES.map((heading) => points(heading, {}, { weather: 'breezy' }))).toEqual([5, 6, 3, 0]);
  expect(ATTITUDES.map((heading) => points(heading, {}, { weather: 'calm' }))).toEqual([3, 4, 1, 0]);
});

test('§3.7.11 every 3 rigging hits cost a point', () => {
  expect([2, 3, 8, 14].map((riggingHits) => points(REACHING, { riggingHits }))).toEqual([5, 4, 3, 1]);
});
