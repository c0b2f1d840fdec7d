import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };

const cards = (terms = {}) =>
  table({
    red: [ship('a', 0, 0), ship('b', -9, 0, 1, { hullHits: 5, riggingHits: 4 })],
    blue: [ship('x', 3, -1), ship('y', 20, 0)],
    windTowards: 1,
    options,
    ...terms,
  });

/** `a` runs with `x` 3 hexes to starboard: firepower 8, whose hull row is H H R H M HR 2H 2HR 2H 3H 4H 3H* 3HR. */
const inRange = (terms = {}) =>
  table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1, options, ...terms });

test.each([
  [11, 'hullHits', 2],
  [12, 'riggingHits', 1],
])(
  '§event-11 §event-12 card %i repairs any ship at any time, not only one that is being activated',
  (card, field, left) => {
    const t = cards()
      .deal([card])
      .activate('a')
      .idleUntil('sail')
      .do('playCardNow', { card })
      .do('nameShip', { ship: 'b' }, { repair: [0] });
    expect([t.ship('b')[field], t.asked.kind]).toEqual([left, 'sail']);
  },
);

test('§event-17 §event-23 the gunnery events may go on a ship before the enemy comes within her reach', () => {
  const t = cards().deal([17, 23]);
  t.do('playCardNow', { card: 17 })
    .do('nameShip', { ship: 'b' })
    .do('playCardNow', { card: 23 })
    .do('nameShip', { ship: 'b' });
  expect(t.state.effects.map(({ use, ship }) => `${use} ${ship}`)).toEqual(['fireWhenReady b', 'masterGunner b']);
});

test('§event-19 Orders from the Admiral may wait for a failed check, or for the effect that it sets aside', () => {
  const t = cards()
    .deal([19])
    .with({ turn: 2 })
    .withShip('a', { command: null })
    .activate('a')
    .do('pass', {}, { command: [9] })
    .do('backSails');
  expect([t.can('fire'), t.do('playCardNow', { use: 'ordersFromTheAdmiral' }).do('nameShip').can('fire')]).toEqual([
    false,
    true,
  ]);
  const hasty = cards().deal([19], [], 'red', 4).activate('a').do('ahead');
  expect([hasty.can('wear'), hasty.do('playCardNow', { use: 'ignoreWear' }).can('wear')]).toEqual([false, true]);
});

test('§event-21 §3.6.19 Expert Topmen sets no full sail in a ship that has just slipped her anchor', () => {
  const t = cards({ red: [ship('a', 0, 0, 1, { anchored: 'bow' }), ship('b', -9, 0)] })
    .deal([21])
    .activate('a')
    .do('slipAnchor');
  expect(
    t
      .do('playCardNow')
      .offers('setFullSail')
      .map((it) => it.ship),
  ).toEqual(['b']);
});

test('§event-21 §3.6.3 a change of sail by card leaves her movement as it was, though she then adjusts her speed', () => {
  const points = (fullSail: boolean) =>
    cards({ red: [ship('a', 0, 0, 1, { fullSail })] })
      .deal([21])
      .activate('a')
      .do('playCardNow')
      .do(fullSail ? 'takeInSail' : 'setFullSail')
      .do('adjustSpeed', { by: 1 }).state.activation?.allowance;
  expect([points(false), points(true)]).toEqual([4 + 1, 6 + 1]);
});

test('§event-12 §3.7.11 so does a repair to her rigging once her movement is set', () => {
  const t = cards({ red: [ship('a', 0, 0, 1, { riggingHits: 3 })] })
    .deal([12])
    .activate('a')
    .idleUntil('sail')
    .do('playCardNow')
    .do('nameShip', {}, { repair: [3] })
    .do('adjustSpeed', { by: 1 });
  expect([t.ship('a').riggingHits < 3, t.state.activation?.allowance]).toEqual([true, 4 - 1 + 1]);
});

test("§event-21 Expert Topmen changes sail at any of its holder's decisions", () => {
  const t = inRange()
    .deal([], [21])
    .activate('a')
    .sail('backSails')
    .do('fire')
    .do('playCardNow')
    .do('setFullSail', { ship: 'y' });
  expect([t.ship('y').fullSail, t.asked.kind]).toEqual([true, 'defensiveFire']);
});

test('§event-2 a broadside can be reloaded', () => {
  expect(
    inRange()
      .deal([2])
      .activate('a')
      .sail('backSails')
      .shoot('x', {}, { broadside: [0] })
      .do('playCardNow')
      .do('reload')
      .can('fire'),
  ).toBe(true);
});
