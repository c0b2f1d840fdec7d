import { describe, expect, test } from 'vitest';
import { bearingOf, firingArcs, previewShot } from '../helpers/gunnery.js';
import {
  alongside,
  atTheGuns,
  BRITISH_INITIATIVE,
  BROADSIDE,
  type Layout,
  loading,
  NO_CHASERS,
} from '../test-support/table.js';
import { arcOf, rakeOf } from './arcs.js';

const HEADINGS = [1, 2, 3, 4, 5, 6, 7, 8];
const at = (x: number, y: number, heading = 1) => ({ x, y, heading });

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

  const dice = (layout: Layout, sections = 'both') => {
    const table = atTheGuns(layout);
    return previewShot(table.view('american'), { type: 'fire', player: 'american', ...BROADSIDE, sections })[0].dice;
  };

  test.each([
    [3, 1, 6],
    [3, 0, 10],
    [2, 0, 10],
    [1, 1, 14],
    [1, 0, 14],
  ])('§11.2 §11.4.4 at (%i, %i), sections of 3 long guns and 2 carronades roll %i dice', (x, y, expected) => {
    expect(dice({ bold: { x, y } })).toBe(expected);
  });

  test('§11.4.4 §3.10.1 a section reads its highest box that is both manned and undamaged', () => {
    expect(dice({ alert: { tasks: { starboardForeGuns: 2 } } }, 'fore')).toBe(2);
    expect(dice({ alert: { hull: { starboardAft: 1 } } }, 'aft')).toBe(1);
  });

  test('§11.4.1 a section must be loaded and manned, with guns that reach', () => {
    const carronades = [{ long: 0, carronades: 2 }];
    const sections = {
      portFore: carronades,
      portAft: carronades,
      starboardFore: [{ long: 1, carronades: 0 }],
      starboardAft: carronades,
    };
    const codes = [
      { alert: { loads: { starboardAft: loading('round', 5) } } },
      { alert: { tasks: { starboardForeGuns: 3 } } },
      { alert: { hull: { starboardAft: 0 } } },
      { cards: { alert: { sections } } },
    ].map((layout) => atTheGuns(layout).refusal('fire', BROADSIDE));
    expect(codes).toEqual(['NOT_LOADED', 'NOT_MANNED', 'NOT_MANNED', 'NO_GUNS']);
  });

  test('§11.1 §21.4 a ship in the line of fire does not mask it', () => {
    const refusal = (x: number, y: number) =>
      atTheGuns({ bold: { x: 2, y: 2 }, consort: { x, y, ...NO_CHASERS }, dash: { y: -3, ...NO_CHASERS } }).refusal(
        'fire',
        BROADSIDE,
      );
    expect([refusal(1, 1), refusal(0, 1), refusal(0, 0)]).toEqual([undefined, undefined, undefined]);
  });

  test('§9.2.2 a ship that is crossed is told why she cannot fire', () => {
    const consort = { x: -2, tasks: { starboardForeGuns: 1 }, chasersDue: { bow: 1, stern: null } };
    const crossed = alongside({
      consort,
      alert: { closeAction: { enemy: 'bold', battery: null, rake: null } },
      bold: { heading: 3, closeAction: { enemy: 'alert', battery: 'port', rake: 'stern' } },
      state: BRITISH_INITIATIVE,
    });
    expect(atTheGuns(crossed).refusal('fire', BROADSIDE)).toBe('CROSSED');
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

describe('chasers', () => {
  const chase = { ship: 'alert', target: 'bold', end: 'bow' };
  const ahead = { x: 1, y: 8, sail: 'fighting' } as const;

  test('§11.9 §3.5 they need no crew, roll a die a section, and hit the rigging on an unmodified 6, with no smoke', () => {
    const table = atTheGuns({
      alert: { tasks: {} },
      bold: ahead,
      hands: { american: ['as-you-bear'], british: ['damp-powder'] },
    });
    table.act('fireChaser', chase).dice(6, 5);
    expect([table.ship('bold').rigging, table.ship('bold').hitThisTurn, table.state.smoke]).toEqual([9, true, []]);
  });

  test('§11.9 only the end that points at her fires, and only outside the broadside arcs', () => {
    expect(atTheGuns({ bold: ahead }).refusal('fireChaser', { ...chase, end: 'stern' })).toBe('OUT_OF_ARC');
    expect(atTheGuns().refusal('fireChaser', chase)).toBe('OUT_OF_ARC');
    expect(atTheGuns({ bold: { x: 0, y: -3 } }).offers).toMatchObject([{ end: 'stern' }, { type: 'done' }]);
  });

  test('§11.9 a ruined section has no chaser', () => {
    expect(
      atTheGuns({ alert: { hull: { portFore: 0, portAft: 1 } }, bold: ahead })
        .act('fireChaser', chase)
        .dice(6)
        .results('chaser'),
    ).toEqual([6]);
    expect(atTheGuns({ alert: { hull: { portFore: 0, starboardFore: 0 } }, bold: ahead }).asked).not.toBe(
      'american fire',
    );
  });

  test('§11.9 they reload in the time of round shot, with no crew', () => {
    const table = atTheGuns({ alert: { tasks: {} }, bold: ahead })
      .act('fireChaser', chase)
      .dice(1, 1);
    expect([table.state.impulse, table.asked, table.ship('bold').hitThisTurn]).toEqual([10, 'american fire', false]);
  });
});
