import { describe, expect, test } from 'vitest';
import { defaultPack } from '../pack/index.js';
import { alongside, BRITISH_INITIATIVE, begin, type Layout } from '../test-support/table.js';

describe('initiative', () => {
  test('§6.0 the higher roll wins, and a tie is rolled again', () => {
    const table = begin('initiative', { state: { initiative: { side: 0, turns: 0 } } }).dice(4, 4, 2, 3);
    expect(table.state.initiative).toEqual({ side: 1, turns: 1 });
  });

  test('§6.0 §3.3 a crack crew adds 1 and a green one takes 1', () => {
    const layout = {
      alert: { quality: 'crack' },
      bold: { quality: 'green' },
      state: { initiative: { side: 0, turns: 0 } },
    } as const;
    expect(begin('initiative', layout).dice(3, 4).results('initiative')).toEqual([4, 3]);
  });

  test("§6.0 the rulebook's example: two turns held is -2, and after another win -3", () => {
    const table = begin('initiative', { state: { initiative: { side: 0, turns: 2 } } }).dice(6, 3);
    expect(table.results('initiative')).toEqual([4, 3]);
    expect(
      begin('initiative', { state: { initiative: table.state.initiative } })
        .dice(6, 4)
        .results('initiative'),
    ).toEqual([3, 4]);
  });

  test('§6.0 losing the initiative ends the run', () => {
    expect(begin('initiative', { state: { initiative: { side: 0, turns: 2 } } }).dice(3, 2).state.initiative).toEqual({
      side: 1,
      turns: 1,
    });
  });
});

describe('movement rates', () => {
  const speeds = (layout: Layout, ...dice: number[]) =>
    begin('speed', layout)
      .dice(...dice)
      .events('speedSet');
  const bases = (layout: Layout, ...dice: number[]) => speeds(layout, ...dice).map(({ base }) => base);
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
    expect(bases({ ...layout, state: BRITISH_INITIATIVE }, 1, 1)).toEqual([1, 6]);
  });

  test('§21.0 the table has the 64 combinations of two ships', () => {
    expect(Object.values(defaultPack.baseMovement.cells).flatMap(Object.values)).toHaveLength(64);
  });

  test('§7.0 §3.3 the hull bonus die takes crew quality', () => {
    const table = begin('speed', { alert: { quality: 'crack' }, bold: { quality: 'green' } }).dice(3, 3);
    expect(table.results('hullBonus')).toEqual([4, 2]);
  });

  test('§3.1 a fast hull does as well as an average one with 1 more on the die', () => {
    for (const die of [1, 2, 3, 4, 5]) {
      const [fast, average] = speeds({ cards: { alert: { hullType: 'fast' } } }, die, die + 1);
      expect(fast.hullBonus).toBe(average.hullBonus);
    }
  });

  test('§7.0 a ship in irons does not roll, and has speed 0', () => {
    const table = begin('speed', { bold: { heading: 5 } }).dice(6);
    expect(table.events('speedSet').map(({ ship }) => ship)).toEqual(['alert']);
    expect(table.ship('bold').speed).toBe(0);
  });

  test('§7.0 §3.6 §3.8 fighting sail halves speed and dismasting quarters it, rounding up', () => {
    const layout = { options: zero, alert: { sail: 'fighting' }, bold: { sail: 'fighting', rigging: 0 } } as const;
    expect(speeds(layout, 5, 5).map(({ speed }) => speed)).toEqual([5, 3]);
  });

  test('§17.5 the turn after disengaging, speed is halved as well', () => {
    const layout = alongside({ options: zero, alert: { sail: 'fighting' } }, 'disengaged');
    expect(speeds(layout, 5, 5).map(({ speed }) => speed)).toEqual([3, 5]);
  });

  test("§7.0 §1.4 the rulebook's example: speed 6 activates in impulses 2, 4, 6, 8, 10 and 12", () => {
    const table = begin('speed', { options: zero, alert: { heading: 3 } }).dice(3, 1);
    expect(table.ship('alert')).toMatchObject({ speed: 6, activations: [2, 4, 6, 8, 10, 12] });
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
    expect(bases({ ...layout, state: BRITISH_INITIATIVE }, 1, 1)).toEqual([3, 0]);
  });

  test('§7.0 §1.4 no speed is above the twelve impulses', () => {
    const { source, speeds: printed } = defaultPack.zeroRelativity;
    const pack = { zeroRelativity: { source, speeds: { ...printed, C: 11 } } };
    expect(speeds({ options: zero, pack }, 6, 1).map(({ speed }) => speed)).toEqual([12, 11]);
  });

  test('§21.1 a ship in irons is not the slowest that comes off, and ships on one heading all have 0', () => {
    const options = { fractionalRelativity: true };
    expect(bases({ options, consort: { heading: 2 }, bold: { heading: 5 } }, 1, 1)).toEqual([0, 2]);
    expect(bases({ options, consort: {} }, 1, 1, 1)).toEqual([0, 0, 0]);
  });
});
