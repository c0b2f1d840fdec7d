import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const BEATING = 6;

test('§3.6 §3.6.4 each hex ahead costs 1, and every point must be spent', () => {
  const t = alone(BEATING).sail('ahead');
  expect([t.pose('a'), t.refusal('endActivation')]).toEqual([[-1, 0, 6], 'POINTS_LEFT']);
  expect([t.sail('ahead').refusal('ahead'), t.can('endActivation')]).toEqual(['NOT_ENOUGH_POINTS', true]);
});
