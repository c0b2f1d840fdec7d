import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const a = ship('a', 0, 0);

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

test('§3.7.7 only the side that is asked may answer, at the mover, with guns that bear', () => {
  const t = active({ red: [a, ship('b', 6, -3)], blue: [ship('x', 3, -1)] }).sail('backSails', 'fire');
  const refusal = (from: string, target: string, guns: string) => t.refusal('fire', { ship: from, target, guns });
  expect([refusal('a', 'x', 'starboard'), refusal('x', 'b', 'starboard'), refusal('x', 'a', 'starboard')]).toEqual([
    'NOT_YOUR_SHIP',
    'NOT_A_TARGET',
    'OUT_OF_ARC',
  ]);
  expect(t.do('pass').refusal('shoot', { ship: 'a', target: 'x', guns: 'starboard', aim: 'hull', rake: true })).toBe(
    'CANNOT_AIM',
  );
});

test('§3.7.7 an answer reaches 10 hexes, and one that silences her leaves no shot to aim', () => {
  expect(active({ red: [a], blue: [ship('x', 10, -5)] }).sail('backSails', 'fire').asked.kind).toBe('defensiveFire');
  const t = active({ red: [ship('a', 0, 0, 1, { damaged: true, hullHits: 10 })], blue: [ship('x', 2, -1)] }).sail(
    'backSails',
    'fire',
    'fire',
  );
  expect(t.do('shoot', { aim: 'hull' }, { broadside: [9] }).asked.kind).toBe('sail');
});

test('§3.7.7 one ship that bears may answer first, and the attacker may then call off and declare again', () => {
  const t = duel(3, {}, { blue: [ship('x', 3, -1), ship('y', -3, 2)] }).do('fire', { target: 'x' });
  expect(t.offers('fire').map((it) => it.ship)).toEqual(['x', 'y']);
  t.do('fire', { ship: 'y' }).do('shoot', { aim: 'hull' }, { broadside: [9] });
  expect([t.ship('a').hullHits, t.asked.player, t.ship('y').fired.starboard]).toEqual([3, 'red', true]);
  expect(
    t
      .do('holdFire')
      .do('fire', { target: 'x' })
      .offers('fire')
      .map((it) => it.ship),
  ).toEqual(['x']);
});

test('§3.7.7 the damage of an answer weakens the shot', () => {
  const t = duel(3, { hullHits: 4 })
    .do('fire')
    .do('fire')
    .do('shoot', { aim: 'hull' }, { broadside: [9] })
    .do('shoot', { aim: 'hull' }, { broadside: [0] });
  expect(t.saw('fired').firepower?.row).toBe('4');
});
