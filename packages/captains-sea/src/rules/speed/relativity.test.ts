import { expect, test } from 'vitest';
import { defaultPack } from '../../pack/index.js';
import { BRITISH_INITIATIVE, begin, type Setting } from '../../testing/shortcuts.js';

const speeds = (layout: Setting, ...dice: number[]) =>
  begin('speed', layout).roll({ hullBonus: dice }).events('speedSet');
const bases = (layout: Setting, ...dice: number[]) => speeds(layout, ...dice).map(({ base }) => base);
const zero = { zeroRelativity: true };

test('§1.1 §7.0 ships on one heading have base 0, and still roll for the hull bonus', () => {
  expect(speeds({}, 5, 1)).toMatchObject([
    { base: 0, hullBonus: 2, speed: 2 },
    { base: 0, speed: 0 },
  ]);
});

test("§7.0 the first number of a cell is the initiative player's", () => {
  const { source, cells } = defaultPack.baseMovement;
  const baseMovement = {
    source,
    cells: { ...cells, C: { ...cells.C, D: [8, 2] }, D: { ...cells.D, C: [6, 1] } },
  } as const;
  const layout = { pack: { baseMovement }, bold: { heading: 3 } };
  expect(bases(layout, 1, 1)).toEqual([8, 2]);
  expect(bases({ ...layout, ...BRITISH_INITIATIVE }, 1, 1)).toEqual([1, 6]);
});

test('§21.0 the table has the 64 combinations of two ships', () => {
  expect(Object.values(defaultPack.baseMovement.cells).flatMap(Object.values)).toHaveLength(64);
});

test('§21.2 without relativity A and B are 9, C 7, D and E 5, F and G 3', () => {
  const byHeading = [1, 2, 3, 4, 6, 7, 8].map((heading) => bases({ options: zero, alert: { heading } }, 1, 1)[0]);
  expect(byHeading).toEqual([7, 9, 5, 3, 3, 5, 9]);
});

test('§21.2 three ships sail without relativity unless told otherwise', () => {
  expect(bases({ consort: { heading: 2 } }, 1, 1, 1)).toEqual([7, 9, 7]);
});

test('§21.1 the fastest is rated against the slowest, then the last two, and the lowest rate comes off them all', () => {
  // A against F is 9; D against F is 3 and 1; and 1 comes off each.
  const layout = {
    options: { fractionalRelativity: true },
    alert: { heading: 3 },
    consort: { heading: 2 },
    bold: { heading: 4 },
  };
  expect(bases(layout, 1, 1, 1)).toEqual([2, 8, 0]);
});

test("§21.1 each pair reads the table with the initiative player's ship first", () => {
  const { source, cells } = defaultPack.baseMovement;
  const baseMovement = {
    source,
    cells: { ...cells, C: { ...cells.C, D: [8, 2] }, D: { ...cells.D, C: [1, 4] } },
  } as const;
  const layout = { pack: { baseMovement }, options: { fractionalRelativity: true }, bold: { heading: 3 } };
  expect(bases(layout, 1, 1)).toEqual([6, 0]);
  expect(bases({ ...layout, ...BRITISH_INITIATIVE }, 1, 1)).toEqual([3, 0]);
});

test('§21.1 a ship in irons is not the slowest that comes off, and ships on one heading all have 0', () => {
  const options = { fractionalRelativity: true };
  expect(bases({ options, consort: { heading: 2 }, bold: { heading: 5 } }, 1, 1)).toEqual([0, 2]);
  expect(bases({ options, consort: {} }, 1, 1, 1)).toEqual([0, 0, 0]);
});
