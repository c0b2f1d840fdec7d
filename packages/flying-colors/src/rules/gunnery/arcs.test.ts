import { expect, test } from 'vitest';
import { arcsOf, previewShot } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { byReason, table } from '../../testing/shortcuts.js';

const FRIGATE = { counter: 'frigate' };
const a = ship('a', 0, 0);

const preview = (terms: Parameters<typeof table>[0], guns = 'starboard', target = 'x') =>
  previewShot(table(terms).view(), { ship: 'a', target, guns });

const cover = (terms: Parameters<typeof table>[0]) => {
  const { refusal, firepower } = preview(terms);
  return refusal?.code ?? (byReason(firepower?.shifts)['partial broadside'] ? 'partial' : 'full');
};

test('§3.7.4 an arc spreads from the side hexsides: 3 hexes at range 1 for a large ship, 2 for a small one', () => {
  const view = table({ red: [a, ship('b', 0, 9, 1, FRIGATE)] }).view();
  const column = (id: string, side: 'port' | 'starboard', q: number) =>
    arcsOf(view, id)
      [side].filter((hex) => hex.q === q)
      .map(({ r }) => r)
      .sort((x, y) => x - y);
  expect([column('a', 'starboard', 1), column('a', 'starboard', 3), column('a', 'port', -1)]).toEqual([
    [-1, 0, 1],
    [-3, -2, -1, 0, 1],
    [0, 1, 2],
  ]);
  expect([column('b', 'starboard', 1), column('a', 'starboard', 10).length, column('a', 'starboard', 11)]).toEqual([
    [8, 9],
    12,
    [],
  ]);
});

test('§3.7.4 §3.7.7 a target wholly in the arc takes a full broadside, half in a partial one, and outside none', () => {
  expect([-3, -4, -5].map((r) => cover({ red: [a], blue: [ship('x', 3, r)] }))).toEqual([
    'full',
    'partial',
    'OUT_OF_ARC',
  ]);
  expect(preview({ red: [a], blue: [ship('x', 3, -1)] }, 'port').refusal).toMatchObject({
    code: 'OUT_OF_ARC',
    rule: '3.7.4',
    message: "x is outside the arc of a's port broadside.",
  });
});
