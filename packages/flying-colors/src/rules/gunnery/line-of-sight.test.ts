import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { byReason, type Table, table } from '../../testing/shortcuts.js';
import { sightCover } from './line-of-sight.js';

const preview = (terms: Parameters<typeof table>[0], guns = 'starboard', target = 'x') =>
  previewShot(table(terms).view(), { ship: 'a', target, guns });

const cover = (terms: Parameters<typeof table>[0]) => {
  const { refusal, firepower } = preview(terms);
  return refusal?.code ?? (byReason(firepower?.shifts)['partial broadside'] ? 'partial' : 'full');
};

const a = ship('a', 0, 0);
const FRIGATE = { counter: 'frigate' };
const dot = (q: number, r: number) => ({ bow: { q, r }, heading: 1, counter: { size: 'small' } }) as const;

const sees = (to: number[], ...others: number[][]) =>
  sightCover(
    dot(0, 0),
    dot(to[0], to[1]),
    others.map(([q, r]) => dot(q, r)),
  ) === 'full';

const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

test('§3.7.3 friend or enemy blocks sight: some lines make a partial broadside, and all of them none', () => {
  const blue = [ship('x', 4, -2)];
  expect(cover({ red: [a, ship('b', 2, -1)], blue })).toBe('NO_LINE_OF_SIGHT');
  expect(cover({ red: [a], blue: [...blue, ship('y', 2, -2)] })).toBe('partial');
  expect(cover({ red: [a, ship('b', 2, -3)], blue })).toBe('full');
});

test('§3.7.3 a line along a hex edge is blocked only if both hexes are filled', () => {
  const small = (id: string, q: number, r: number) => ship(id, q, r, 1, FRIGATE);
  expect(cover({ red: [small('a', 0, 0), small('b', 1, 0)], blue: [small('x', 2, -1)] })).toBe('full');
  expect(cover({ red: [small('a', 0, 0), small('b', 1, 0), small('c', 1, -1)], blue: [small('x', 2, -1)] })).toBe(
    'NO_LINE_OF_SIGHT',
  );
});

test.each([
  [
    [2, -1],
    [1, 0],
    [1, -1],
  ],
  [
    [1, 1],
    [1, 0],
    [0, 1],
  ],
  [
    [-1, 2],
    [0, 1],
    [-1, 1],
  ],
  [
    [-2, 1],
    [-1, 0],
    [-1, 1],
  ],
  [
    [-1, -1],
    [-1, 0],
    [0, -1],
  ],
  [
    [1, -2],
    [0, -1],
    [1, -1],
  ],
])('§3.7.3 the line to %j runs between %j and %j, and only both block it', (to, left, right) => {
  expect([sees(to, left), sees(to, right), sees(to, left, right)]).toEqual([true, true, false]);
});

test('§3.7.3 two hexes on either side of different edges do not block, and one that the line crosses does', () => {
  expect([sees([4, -2], [1, 0], [3, -2]), sees([4, -2], [2, -1])]).toEqual([true, false]);
});

test('§3.7.3 a slanting line is blocked by the hexes that it cuts, and by no other', () => {
  const blockers = (to: number[]) =>
    [-1, 0, 1, 2, 3, 4, 5].flatMap((q) => [-1, 0, 1, 2].filter((r) => !sees(to, [q, r])).map((r) => `${q},${r}`));
  expect(blockers([3, 0])).toEqual(['1,0', '2,0']);
  expect(blockers([2, 1])).toEqual(['1,0', '1,1']);
  // This line passes through corners of (1, 1) and (3, 0), and a touch does not block.
  expect(blockers([4, 1])).toEqual(['1,0', '2,0', '2,1', '3,1']);
});

test("§3.7.3 a large ship's stern blocks when her bow is well clear", () => {
  expect(shot(table({ red: [small('a', 0, 0), ship('b', 2, -1)], blue: [small('x', 4, 0)] })).refusal?.code).toBe(
    'NO_LINE_OF_SIGHT',
  );
});
