import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangeBetween, turned } from '../concepts/grid.js';
import { SECTIONS, SECTIONS_OF } from '../terms.js';
import { arcOf, rakeOf } from './arcs.js';
import { hullPlacings } from './hull-hits.js';

const seeded = { seed: 1812, numRuns: 500 };
const between = (min: number, max: number) => fc.integer({ min, max });
const pose = fc.record({ x: between(-3, 3), y: between(-3, 3), heading: between(1, 8) });
const apart = fc.tuple(pose, pose).filter(([one, other]) => rangeBetween(one, other) > 0);
const sum = (hull) => SECTIONS.reduce((total, section) => total + hull[section], 0);

test('§11.1 §11.8 turning the whole map a quarter changes no arc, range or rake', () => {
  const quarter = ({ x, y, heading }) => ({ x: y, y: -x, heading: turned(heading, 2) });
  const facts = ([ship, target]) => [arcOf(ship, target, 1), rangeBetween(ship, target), rakeOf(ship, target)];
  fc.assert(
    fc.property(apart, (ships) => void expect(facts(ships.map(quarter))).toEqual(facts(ships))),
    seeded,
  );
});

test('§11.1 §11.8 a ship that is placed to rake has a broadside bearing', () => {
  const raking = apart.filter(([ship, target]) => rakeOf(ship, target) !== null);
  fc.assert(
    fc.property(raking, ([ship, target]) => ['port', 'starboard'].includes(arcOf(ship, target, 1))),
    seeded,
  );
});

test('§11.4.10 every way of placing hull hits uses all that she can take, and overfills no section', () => {
  const boxes = between(0, 5);
  const hulls = fc.record({ portFore: boxes, portAft: boxes, starboardFore: boxes, starboardAft: boxes });
  const parts = fc.constantFrom('port', 'starboard', 'bow', 'stern', null);
  const holds = fc.property(hulls, parts, between(0, 22), (hull, part, hits) => {
    const ways = hullPlacings(hull, part, hits);
    const fits = (way) => SECTIONS.every((section) => way[section] >= 0 && way[section] <= hull[section]);
    return ways.length > 0 && ways.every((way) => fits(way) && sum(way) === Math.min(hits, sum(hull)));
  });
  fc.assert(holds, seeded);
});

test('§11.4.10 §11.8 whatever part is struck, two sections differ by a hit at most, unless one has no room for more', () => {
  const boxes = between(0, 5);
  const hulls = fc.record({ portFore: boxes, portAft: boxes, starboardFore: boxes, starboardAft: boxes });
  const parts = fc.constantFrom('port', 'starboard', 'bow', 'stern', null);
  const holds = fc.property(hulls, parts, between(0, 22), (hull, part, hits) => {
    const pairs = (part === 'bow' || part === 'stern' ? ['bow', 'stern'] : ['port', 'starboard']).map(
      (it) => SECTIONS_OF[it],
    );
    const isFair = (way, [more, less]) =>
      way[more] <= way[less] || way[less] === hull[less] || (way[more] === way[less] + 1 && hull[more] >= hull[less]);
    return hullPlacings(hull, part, hits).every((way) =>
      pairs.every((pair) => isFair(way, pair) && isFair(way, pair.toReversed())),
    );
  });
  fc.assert(holds, seeded);
});
