import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };

/** Turn 2, with every red ship but the flagship out of command. */
const scattered = (terms: object) =>
  table({ red: line, redSide: red([flag('a')], 2), blueSide, turn: 2, at: 'commands', ...terms }).idleUntil(
    'activate',
    { initiative: [5, 0] },
  );

test("§3.5.1 §2.2.2.5 a lone ship acts freely if the die less the admiral's quality is no more than her audacity", () => {
  expect(scattered({}).activate('b', { command: [3] }).state.activation?.failedCheck).toBe(false);
  expect(scattered({}).activate('b', { command: [4] }).state.activation?.failedCheck).toBe(true);
});

test('§3.5.1 one that fails may not fire, nor end next to an enemy', () => {
  const t = scattered({ red: [ship('a', 9, 9), ship('b', 0, 0)], blue: [ship('far', 1, -6), ship('x', 4, -4)] })
    .activate('b', { command: [9] })
    .sail('ahead', 'ahead', 'backSails', 'ahead');
  expect(t.refusal('fire', { target: 'x', guns: 'starboard' })).toBe('FAILED_COMMAND_CHECK');
  expect([t.refusal('ahead'), t.can('backSails')]).toEqual(['MUST_KEEP_AWAY', true]);
});

test('§3.5.1 nor may she swing at anchor to lie next to one', () => {
  const swings = (roll: number) =>
    scattered({ red: [ship('a', 9, 9), ship('b', 0, 0, 1, { anchored: 'stern' })], blue: [ship('far', 2, -1)] })
      .activate('b', { command: [roll] })
      .do('declareSwing')
      .offers('swing')
      .map((it) => it.hexsides);
  expect([swings(0), swings(9)]).toEqual([[-1, 1], [-1]]);
});

test('§3.5.1 unless she starts next to one', () => {
  const t = scattered({ red: [ship('a', 9, 9), ship('b', 0, 0)], blue: [ship('far', 1, -1)] }).activate('b', {
    command: [9],
  });
  expect(t.sail('backSails').can('fire')).toBe(true);
});
