import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

const preview = (t: Table, guns = 'starboard') => previewShot(t.view(), { ship: 'a', target: 'x', guns });
const firepower = (...args: Parameters<typeof duel>) => must(preview(duel(...args)).firepower);

test('§3.7.7 firepower 0 is still rolled for, and a dash on the table is not', () => {
  const powers = [9, 10].map(
    (q) => shot(table({ red: [ship('a', 0, 0, 1, { counter: 'french-64' })], blue: [ship('x', q, -5)] })).firepower,
  );
  expect(powers).toMatchObject([
    { row: '4', total: 0 },
    { row: '4', base: null, modifiers: [], total: null },
  ]);
});

test("§3.7.7 the mover's tack does not weaken the fire that answers her", () => {
  const t = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', 2, 0, 2)] }).do('tack');
  expect(byReason(shot(t, 'starboard', 'x', 'a').firepower?.shifts).tacking).toBeUndefined();
});

test('§3.7.7 §2.2.1.1 the example: at range 3 a black 1 has 12 less 1, and a white 3 has 8 plus 1', () => {
  expect(firepower(3, { counter: 'british-100' })).toMatchObject({ base: 12, total: 11 });
  expect(firepower(3, { counter: 'british-74b' })).toMatchObject({ base: 8, total: 9 });
  expect(firepower(4, { counter: 'british-74b' })).toMatchObject({ base: 6, total: 6 });
});

test('§3.7.7 a yellow 1 uses the top row, and a yellow 3 on the back row 3', () => {
  expect([
    firepower(1, { counter: 'french-120' }).base,
    firepower(1, { counter: 'french-120', damaged: true }).row,
  ]).toEqual([19, '3']);
});

test('§3.7.7 the example: rate 3 with 14 hull hits and a partial broadside fires as 6', () => {
  expect(firepower(3, { counter: 'french-120', damaged: true, hullHits: 14 }, { blue: [ship('x', 3, -4)] }).row).toBe(
    '6',
  );
});

test('§3.7.7 full sail, fire, dismasting and tacking each cost a row', () => {
  expect([firepower(2, { fullSail: true }).row, firepower(2, { onFire: true }).row]).toEqual(['4', '4']);
  expect(
    preview(active({ red: [ship('a', 0, 0, 1, { riggingHits: 15 })], blue: [ship('x', 2, -1)] })).firepower?.row,
  ).toBe('4');
  const t = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', 0, -2, 2)] }).do('tack');
  expect(byReason(preview(t).firepower?.shifts)).toEqual({ tacking: 1 });
});

test('§3.7.7 audacity adds to firepower, and so may the first broadside on each side', () => {
  expect(firepower(3, {}, { redSide: { audacity: { danish: 2 } } }).total).toBe(10);
  const t = duel(3, {}, { options: { firstBroadside: true } }).shoot('x', {}, { broadside: [0] });
  expect([t.saw('fired').firepower?.total, preview(t).firepower?.total]).toEqual([10, 8]);
});

test('§3.7.7 a scenario can weaken all fire, or fire to windward', () => {
  expect(firepower(3, {}, { special: { firepower: -2 } }).total).toBe(6);
  expect(
    [2, 6].map((windTowards) => firepower(3, {}, { windTowards, special: { firepowerToWindward: -2 } }).total),
  ).toEqual([8, 6]);
});
