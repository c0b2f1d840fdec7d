// The look-ahead remembers and prunes. Here it is held against the rules written out plainly, with every move tried.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routesOf } from '../index.js';
import { active, ship, table } from '../test-support/table.js';
import { freshWay, wayKey } from './steps.js';

const STEP = { 1: [0, -1], 2: [1, -1], 3: [1, 0], 4: [0, 1], 5: [-1, 1], 6: [-1, 0] };
// The wind blows towards 2: headings 1 and 3 reach, 4 and 6 beat, and 5 is in irons.
const POINTS = { 1: 5, 2: 4, 3: 5, 4: 2, 6: 2 };
const isReach = (heading) => heading === 1 || heading === 3;
const moved = (at, direction, by = 1) => ({
  ...at,
  q: at.q + by * STEP[direction][0],
  r: at.r + by * STEP[direction][1],
});
const hexes = (at) => [at, moved(at, at.heading, -1)];
const gap = (at, { q, r }) =>
  Math.min(...hexes(at).map((hex) => Math.max(...[hex.q - q, hex.r - r, hex.q - q + hex.r - r].map(Math.abs))));
const nearest = (at, others) => Math.min(...others.map((other) => gap(at, other)));

function stepsFrom(at, others) {
  const entered = { spentHere: true, woreHere: false, backedHere: false };
  const steps = [{ ...moved(at, at.heading), ...entered, left: at.left - 1 }];
  const slipped = { ...moved(at, 2), ...entered, left: at.left - 2 };
  if (isReach(at.heading) && nearest(slipped, others) > 0) steps.push(slipped);
  if (at.backs > 0 && !at.backedHere)
    steps.push({ ...at, spentHere: true, backedHere: true, backs: at.backs - 1, left: at.left - 1 });
  for (const heading of [(at.heading % 6) + 1, ((at.heading + 4) % 6) + 1]) {
    const cost = isReach(at.heading) ? (heading === 2 ? 1 : 2) : 0;
    if (at.spentHere && !at.woreHere && heading !== 5)
      steps.push({ ...at, heading, woreHere: true, left: at.left - cost });
  }
  return steps.filter(({ left }) => left >= 0);
}

const endsFrom = (at, others) => [
  ...(at.left === 0 && nearest(at, others) > 0 ? [at] : []),
  ...stepsFrom(at, others).flatMap((next) => endsFrom(next, others)),
];
const clearEnds = (heading, others) =>
  endsFrom({ q: 0, r: 0, heading, left: POINTS[heading], backs: Math.floor(POINTS[heading] / 2) }, others);

const listed = (ends) => [...new Set(ends.map(({ q, r, heading }) => `${q},${r},${heading}`))].sort();
const offered = (t) =>
  listed(routesOf(t.view()).flatMap(({ mayEnd, bow, heading }) => (mayEnd ? [{ ...bow, heading }] : [])));
const sloops = (others) => others.map(({ q, r }, index) => ship(`x${index}`, q, r, 1, { counter: 'sloop' }));

/** Tries headings among up to `most` sloops, which start at least `room` hexes off. */
function amongSloops(most, room, holds) {
  const hex = fc.record({ q: fc.integer({ min: -3, max: 5 }), r: fc.integer({ min: -5, max: 3 }) });
  const crowd = fc.uniqueArray(hex, { minLength: most >> 1, maxLength: most, selector: ({ q, r }) => `${q},${r}` });
  const property = fc.property(fc.constantFrom(1, 2, 3, 4, 6), crowd, (heading, all) => {
    const others = all.filter((other) => gap({ q: 0, r: 0, heading }, other) >= room);
    const ends = clearEnds(heading, others);
    fc.pre(others.length > 0 && ends.length > 0);
    holds(heading, others, ends);
  });
  fc.assert(property, { seed: 1805, numRuns: 20, endOnFailure: true });
}

test('§3.6.2 §3.6.5 §3.6.7 §3.6.10 §3.6.11 in a crowd she can end wherever the rules allow, and nowhere else', () => {
  amongSloops(24, 1, (heading, others, ends) => {
    const t = active({ red: [ship('a', 0, 0, heading)], blue: sloops(others) });
    expect(offered(t)).toEqual(listed(ends));
  });
});

test('§3.5.1 out of command, she ends next to no enemy unless every ending does', () => {
  amongSloops(8, 2, (heading, others, ends) => {
    const t = table({ red: [ship('a', 0, 0, heading)], blue: sloops(others) }).idleUntil('activate');
    const apart = ends.filter((end) => nearest(end, others) > 1);
    expect(offered(t.patchShip('a', { command: null }).activate('a', 9))).toEqual(listed(apart[0] ? apart : ends));
  });
});

test('§3.8.3 a prize out of command has just the endings that are furthest from the nearest enemy', () => {
  amongSloops(4, 1, (heading, others, ends) => {
    const t = table({ red: [ship('b', -20, 0)], blue: [ship('a', 0, 0, heading), ...sloops(others)] })
      .idleUntil('activate')
      .patchShip('a', { side: 'red', captured: true, command: null });
    const furthest = Math.max(...ends.map((end) => nearest(end, others)));
    // Where a tack is sure to take her further, she has no steps at all: keeping-away.test.ts tries those moves.
    fc.pre(!t.activate('a', 9).view().mustPrepare);
    expect(offered(t)).toEqual(listed(ends.filter((end) => nearest(end, others) === furthest)));
  });
});

test('no two points of a move are remembered as one, up to the 15 movement points that a pack can give', () => {
  const upTo = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const values = {
    bow: [-1, 0, 1].flatMap((q) => [-15, -1, 0, 1, 15].map((r) => ({ q, r }))),
    heading: upTo(1, 6),
    left: upTo(0, 15),
    backingLeft: upTo(0, 7),
    sinceTurn: upTo(0, 5),
    turnedHere: [false, true],
    backedHere: [false, true],
    course: [null, 'port'],
  };
  const start = { bow: { q: 0, r: 0 }, heading: 1, ...freshWay(0, null) };
  const fields = Object.keys(values);
  for (const [index, one] of fields.entries()) {
    for (const other of fields.slice(index + 1)) {
      const keys = values[one].flatMap((a) => values[other].map((b) => wayKey({ ...start, [one]: a, [other]: b })));
      expect(new Set(keys).size, `${one} and ${other}`).toBe(keys.length);
    }
  }
});
