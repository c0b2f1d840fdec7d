import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { byReason, type Table, table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };

const declaring = (terms: object) =>
  table({ red: line, redSide: red([flag('a')]), blueSide, at: 'commands', ...terms });

const rolled = (t: Table, rolls = {}) => t.do('done').do('done', {}, rolls);

test("§3.4 §2.2.2.3 each side adds its admiral's quality, and a tie goes to the higher audacity", () => {
  const able = { redSide: red([flag('a', 'able')]) };
  expect(rolled(declaring(able), { initiative: [4, 4] }).state.initiative).toBe('red');
  expect(rolled(declaring(able), { initiative: [4, 5] }).state.initiative).toBe('blue');
});

test('§3.4 a side whose admiral is lost adds its audacity', () => {
  const t = declaring({ redSide: red([{ ...flag('a', 'outstanding'), lost: true }, flag('d', 'poor', 1)], 3) });
  expect(byReason(rolled(t, { initiative: [4, 4] }).saw('rolledOff').rolls[0].roll.modifiers)).toEqual({ audacity: 3 });
});
