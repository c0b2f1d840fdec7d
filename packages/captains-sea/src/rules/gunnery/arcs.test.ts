import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bearingOf, firingArcs } from '../../index.js';
import { rangeBetween, turned } from '../../model/grid.js';
import { atTheGuns, BROADSIDE, NO_CHASERS } from '../../testing/shortcuts.js';
import { arcOf, rakeOf } from './arcs.js';

const at = (x: number, y: number, heading = 1) => ({ x, y, heading });
const HEADINGS = [1, 2, 3, 4, 5, 6, 7, 8];
const seeded = { seed: 1812, numRuns: 500 };
const between = (min: number, max: number) => fc.integer({ min, max });
const pose = fc.record({ x: between(-3, 3), y: between(-3, 3), heading: between(1, 8) });
const apart = fc.tuple(pose, pose).filter(([one, other]) => rangeBetween(one, other) > 0);

describe('arcs and range', () => {
  test('§11.1 broadsides bear abeam, and chasers ahead and astern', () => {
    const arcs = [at(2, 2), at(-2, -2), at(2, 3), at(-1, -2)].map((square) => arcOf(at(0, 0), square, 1));
    expect(arcs).toEqual(['starboard', 'port', 'bow', 'stern']);
    expect([at(3, 0), at(0, 3), at(3, 1)].map((square) => arcOf(at(0, 0, 2), square, 1))).toEqual([
      'starboard',
      'port',
      'bow',
    ]);
    expect(arcOf(at(0, 0), at(2, 2), 0.5)).toBe('bow');
  });

  test('§11.1 only the side that bears may fire', () => {
    const table = atTheGuns({ alert: { tasks: { portForeGuns: 3, starboardForeGuns: 3 } } });
    expect(table.refusal('fire', { ...BROADSIDE, battery: 'port', sections: 'fore' })).toBe('OUT_OF_ARC');
    expect(table.refusal('fire', { ...BROADSIDE, target: 'alert' })).toBe('BAD_TARGET');
  });

  test('§11.1 §11.2 the arc reaches 24 movement points and no further', () => {
    expect(
      atTheGuns({ alert: { x: -8, chasersDue: { bow: 1, stern: null }, tasks: { starboardForeGuns: 1 } } }).asked,
    ).toBe('american fire');
    const beyond = atTheGuns({ alert: { x: -8 }, bold: { y: 1 }, dash: { x: 0, ...NO_CHASERS } });
    expect(beyond.refusal('fire', BROADSIDE)).toBe('OUT_OF_RANGE');
    const squares = firingArcs(beyond.view(), 'alert');
    expect(squares).toContainEqual({ x: 4, y: 0, arc: 'starboard', range: 24 });
    expect(squares.filter(({ x, y }) => (x === 4 && y === 1) || (x === -8 && y === 0))).toEqual([]);
  });

  test('§11.1 §21.4 a ship in the line of fire does not mask it', () => {
    const refusal = (x: number, y: number) =>
      atTheGuns({ bold: { x: 2, y: 2 }, consort: { x, y, ...NO_CHASERS }, dash: { y: -3, ...NO_CHASERS } }).refusal(
        'fire',
        BROADSIDE,
      );
    expect([refusal(1, 1), refusal(0, 1), refusal(0, 0)]).toEqual([undefined, undefined, undefined]);
  });
});

describe('rakes', () => {
  test.each([
    [at(0, 0, 1), at(0, -3), [3, 7]],
    [at(0, 0, 2), at(2, 2), [4, 8]],
    [at(0, 0, 6), at(2, 2), [4, 8]],
  ])("§11.8 the rulebook's examples: a target %o is raked from %o on headings %o", (target, square, headings) => {
    expect(HEADINGS.filter((heading) => rakeOf({ ...square, heading }, target))).toEqual(headings);
  });

  test.each([
    [1, at(0, -3, 3), 'stern'],
    [1, at(0, 3, 7), 'bow'],
    [1, at(1, -3, 3), null],
    [1, at(-1, -3, 3), null],
    [2, at(2, 2, 4), 'bow'],
    [2, at(-2, -1, 4), 'stern'],
    [2, at(-2, -1, 8), null],
    [2, at(-3, -1, 4), null],
  ])('§11.8 §11.4.3 a target heading %i, from %o: %s', (heading, firer, end) => {
    expect(rakeOf(firer, at(0, 0, heading))).toBe(end);
  });

  test('§11.4.3 a view gives the range, arc and rake', () => {
    const view = atTheGuns({ bold: { heading: 3 } }).view();
    expect(bearingOf(view, 'alert', 'bold')).toEqual({
      range: 8,
      arc: 'starboard',
      rake: 'stern',
      weatherGauge: false,
    });
    expect(() => bearingOf(view, 'alert', 'victory')).toThrow(/target: "victory" is not a ship/);
  });
});

describe('in any position', () => {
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
});
