import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routesOf } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, type Table, table } from '../../testing/shortcuts.js';

/** `x` lies across the course of `a`, with her bow in (0, -2) and her stern in (-1, -2). */
const across = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0, 1, more)], blue: [ship('x', 0, -2, 3, more)], ...terms });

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

const endings = (t: Table) =>
  routesOf(t.view())
    .filter(({ mayEnd }) => mayEnd)
    .map(({ bow, heading }) => `${bow.q},${bow.r},${heading}`)
    .sort();

const steps = (t: Table) => (['ahead', 'backSails', 'sideSlip', 'wear', 'tack'] as const).filter((type) => t.can(type));

const land = (q: number, r: number, toQ = q, toR = r) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q: toQ, r: toR } }] },
});

test('§3.6.11 §2.2 she may pass through a ship, but not take a step after which she could not end clear', () => {
  const t = across().sail('ahead', 'backSails', 'ahead');
  expect([t.refusal('backSails'), t.sail('ahead', 'ahead').can('endActivation')]).toEqual(['WOULD_COLLIDE', true]);
  const last = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', -2, 0, 1)] }).sail('ahead');
  expect([last.refusal('ahead'), last.can('backSails')]).toEqual(['WOULD_COLLIDE', true]);
});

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
    expect(offered(t.withShip('a', { command: null }).activate('a', { command: [9] }))).toEqual(
      listed(apart[0] ? apart : ends),
    );
  });
});

test('§3.8.3 a prize out of command has just the endings that are furthest from the nearest enemy', () => {
  amongSloops(4, 1, (heading, others, ends) => {
    const t = table({ red: [ship('b', -20, 0)], blue: [ship('a', 0, 0, heading), ...sloops(others)] })
      .idleUntil('activate')
      .withShip('a', { side: 'red', captured: true, command: null });
    const furthest = Math.max(...ends.map((end) => nearest(end, others)));
    // Where a tack is sure to take her further, she has no steps at all: openings.test.ts tries those moves.
    fc.pre(!t.activate('a', { command: [9] }).view().mustPrepare);
    expect(offered(t)).toEqual(listed(ends.filter((end) => nearest(end, others) === furthest)));
  });
});

test('§3.6.4 §3.6.5 §3.6.10 a beating ship with 2 points has these endings and no others', () => {
  // Two hexes, or one and a backing; she may wear to a reach in any hex where she has spent a point.
  expect(endings(active({ red: [ship('a', 0, 0, 6)] }))).toEqual([
    '-1,-1,1',
    '-1,0,1',
    '-1,0,6',
    '-2,0,1',
    '-2,0,6',
    '0,-1,1',
  ]);
});

test('§3.6.11 she may end on top of a ship only until a free turn swings her stern clear', () => {
  const t = active({
    red: [ship('a', 0, 0, 2, { riggingHits: 6 })],
    blue: [ship('x', 1, -1, 3, { counter: 'sloop' })],
  });
  t.do('ahead').do('cross').do('pass').do('ahead');
  expect([t.refusal('endActivation'), t.offers('wear').length]).toEqual(['POINTS_LEFT', 2]);
  expect(t.do('wear').can('endActivation')).toBe(true);
});

test('§3.6.11 nobody is made to leave the map to avoid a collision, and nobody is kept from it', () => {
  const t = active({ red: [ship('a', 0, -30), ship('b', 9, 0)] });
  expect(steps(t)).toEqual(['ahead', 'backSails', 'sideSlip']);
  expect(routesOf(t.view())[0]).toMatchObject({ offMap: true, mayEnd: false, left: 4, actions: [{ type: 'ahead' }] });
});

test('§3.6.2 a ship that the land leaves no step may stop with points unspent', () => {
  const t = active({ red: [ship('a', 0, 0, 6)], weather: 'calm', ...land(-1, 0) });
  expect([t.refusal('ahead'), t.can('endActivation')]).toEqual(['NO_SEA_ROOM', true]);
});

test('§3.6.2 but she may not steer into such a corner while another way spends them all', () => {
  const t = active({ red: [ship('a', 0, 0, 2)], ...land(3, -9, 9, 9) }).sail('ahead', 'ahead');
  expect(t.can('endActivation')).toBe(false);
  expect(endings(t).every((ending) => !ending.startsWith('3'))).toBe(true);
});

test('§3.6.2 with land all round her she spends what she can, and stops', () => {
  const running = (terms: object) => active({ red: [ship('a', 0, 0, 2, { riggingHits: 3 })], ...terms });
  const wall = (...hexes: number[][]) => ({
    map: { columns: 60, rows: 60, areas: hexes.map(([q, r]) => ({ kind: 'land', from: { q, r }, to: { q, r } })) },
  });
  // With 3 points she can back once. Land lies all round the hex ahead, so she has one point too many.
  const t = running(wall([2, -2], [1, -2], [2, -1], [0, -1], [1, 0], [-1, 0], [0, 1])).sail('ahead', 'backSails');
  expect([t.state.activation?.way.left, t.can('endActivation')]).toEqual([1, true]);
});

test('§3.6.5 a stern may not swing onto land', () => {
  const t = active({ red: [ship('a', 0, 0, 2)], ...land(-1, 0) }).sail('backSails');
  expect([t.refusal('wear', { to: 'starboard' }), t.can('wear', { to: 'port' })]).toEqual(['NO_SEA_ROOM', true]);
});
