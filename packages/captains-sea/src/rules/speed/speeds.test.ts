import { expect, test } from 'vitest';
import { defaultPack } from '../../pack/index.js';
import { alongside, begin, type Setting } from '../../testing/shortcuts.js';

const speeds = (layout: Setting, ...dice: number[]) =>
  begin('speed', layout).roll({ hullBonus: dice }).events('speedSet');
const zero = { zeroRelativity: true };

test('§3.1 a fast hull does as well as an average one with 1 more on the die', () => {
  for (const die of [1, 2, 3, 4, 5]) {
    const [fast, average] = speeds({ cards: { alert: { hullType: 'fast' } } }, die, die + 1);
    expect(fast.hullBonus).toBe(average.hullBonus);
  }
});

test('§7.0 a ship in irons does not roll, and has speed 0', () => {
  const table = begin('speed', { bold: { heading: 5 } }).roll({ hullBonus: [6] });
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
  const table = begin('speed', { options: zero, alert: { heading: 3 } }).roll({ hullBonus: [3, 1] });
  expect(table.ship('alert')).toMatchObject({ speed: 6, activations: [2, 4, 6, 8, 10, 12] });
});

test('§7.0 §1.4 no speed is above the twelve impulses', () => {
  const { source, speeds: printed } = defaultPack.zeroRelativity;
  const pack = { zeroRelativity: { source, speeds: { ...printed, C: 11 } } };
  expect(speeds({ options: zero, pack }, 6, 1).map(({ speed }) => speed)).toEqual([12, 11]);
});
