import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SECTIONS, SECTIONS_OF } from '../../model/terms.js';
import { alongside, atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';
import { hullPlacings } from './hull.js';

const seeded = { seed: 1812, numRuns: 500 };
const between = (min: number, max: number) => fc.integer({ min, max });
const sum = (hull) => SECTIONS.reduce((total, section) => total + hull[section], 0);

describe('after a broadside', () => {
  const hit = (layout: Setting) =>
    atTheGuns(layout)
      .act('fire', BROADSIDE)
      .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3] });

  test('§11.4.10 between equal sections the defender places a single hit, on his own ship', () => {
    const table = hit({ damage: [0, 1, 0] });
    expect(table.offers).toMatchObject([{ hits: { portFore: 1, portAft: 0 } }, { hits: { portFore: 0, portAft: 1 } }]);
    expect(table.refusal('placeHits', { ...table.offers[0], ship: 'alert' })).toBe('WRONG_SHIP');
  });

  test('§11.4.10 one broadside can go through a sound side and strike all four sections', () => {
    const table = hit({ damage: [0, 8, 0], bold: { hull: { starboardAft: 2 } } });
    expect(table.ship('bold').hull).toEqual({ portFore: 0, portAft: 0, starboardFore: 2, starboardAft: 1 });
  });
});

describe('marking hits', () => {
  /** Six net hits at range 8, and then the damage dice. */
  const hit = (layout: Setting, aim = 'low', dice = [3, 3, 3]) =>
    atTheGuns(layout)
      .act('fire', { ...BROADSIDE, aim })
      .roll({ attack: times(6, 6), defense: times(4, 1), damage: dice });
  const hullOf = (table) => Object.values(table.ship('bold').hull);

  test('§11.4.10 the first hull hit goes to the stronger section of the struck side, and the rest are shared evenly', () => {
    expect(hullOf(hit({ damage: [0, 3, 0], bold: { hull: { portFore: 2 } } }))).toEqual([1, 1, 3, 3]);
    expect(hullOf(hit({ damage: [0, 1, 0], bold: { hull: { portAft: 2 } } }))).toEqual([2, 2, 3, 3]);
  });

  test.each([
    ['a broadside', 2, {}, [2, 2, 3, 3]],
    ['a broadside', 4, {}, [1, 1, 3, 3]],
    ['a broadside', 2, { hull: { portFore: 2 } }, [1, 2, 3, 3]],
    ['a bow rake', 2, { heading: 7 }, [2, 3, 2, 3]],
    ['a bow rake', 4, { heading: 7 }, [1, 3, 1, 3]],
  ])('§11.4.10 §11.8 %s of %i hull hits is shared evenly, with no choice: %o', (_, hits, bold, left) => {
    const table = hit({ damage: [0, hits, 0], bold });
    expect([table.asked, hullOf(table)]).toEqual(['american load', left]);
  });

  test('§11.4.10 between equal sections the defender places the odd hit, and no more', () => {
    const table = hit({ damage: [0, 3, 0] });
    const hits = (portFore: number, portAft: number) => ({
      ship: 'bold',
      hits: { portFore, portAft, starboardFore: 0, starboardAft: 0 },
    });
    expect([table.asked, table.offers]).toMatchObject(['british placeHits', [hits(2, 1), hits(1, 2)]]);
    expect(table.refusal('placeHits', hits(3, 0))).toBe('UNEVEN_HITS');
    expect(hullOf(table.act('placeHits', hits(1, 2)))).toEqual([2, 1, 3, 3]);
  });

  test('§11.4.10 hits that the struck side cannot take go through to the other, and then are lost', () => {
    const hull = { portFore: 0, portAft: 2, starboardAft: 2 };
    expect(hullOf(hit({ damage: [0, 2, 0], bold: { hull } }))).toEqual([0, 0, 3, 2]);
    expect(hullOf(hit({ damage: [0, 5, 0], bold: { hull } }))).toEqual([0, 0, 1, 1]);
    expect(hullOf(hit({ damage: [0, 20, 0], bold: { hull } }))).toEqual([0, 0, 0, 0]);
  });

  test('§11.8 a rake strikes the two sections at that end', () => {
    expect(hullOf(hit({ damage: [0, 4, 0], bold: { heading: 3 } }))).toEqual([3, 0, 3, 0]);
    expect(hullOf(hit({ damage: [0, 3, 0], bold: { heading: 7, hull: { portFore: 2 } } }))).toEqual([1, 3, 1, 3]);
  });

  test('§11.4.10 §9.2 in one square the hits fall on the side that she is fighting', () => {
    const table = atTheGuns(alongside({ damage: [0, 6, 0] }))
      .act('fire', BROADSIDE)
      .roll({ attack: times(14, 6), damage: [3, 3, 3] });
    expect(hullOf(table)).toEqual([0, 0, 3, 3]);
  });

  test('§11.4.10 from dead ahead, with no rake, the defender picks the side', () => {
    const hull = { portFore: 3, portAft: 2, starboardFore: 2, starboardAft: 3 };
    expect(hullPlacings(hull, null, 1).map((hits) => Object.values(hits).join(''))).toEqual(['1000', '0001']);
    const table = atTheGuns({ damage: [0, 1, 0], bold: { x: 3, y: 3, heading: 2, hull } }).act('fire', BROADSIDE);
    expect(table.roll({ attack: times(6, 6), defense: times(5, 1), damage: [3, 3, 3] }).offers).toHaveLength(2);
  });
});

describe('in any position', () => {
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
});
