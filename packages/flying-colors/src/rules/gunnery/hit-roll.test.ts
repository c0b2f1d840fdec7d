import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import type { CardUse } from '../../model/cards.js';
import { ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };

/** `a` runs with `x` 3 hexes to starboard: firepower 8, whose hull row is H H R H M HR 2H 2HR 2H 3H 4H 3H* 3HR. */
const cards = (terms = {}) =>
  table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1, options, ...terms });

const play = (t: Table, use: CardUse, rolls = {}) => t.do('playCard', { use }, rolls);

/** Passes every window, so that a card is kept for a later one. */
const aiming = (red: number[], blue: number[] = [], terms = {}, how = {}) =>
  cards(terms)
    .deal(red, blue)
    .activate('a')
    .idleUntil('sail')
    .do('backSails')
    .idleUntil('sail')
    .do('fire', { target: 'x' })
    .idleUntil('aim')
    .do('shoot', { aim: 'hull', rake: false, ...how });

const fired = (t: Table) => t.saw('fired');

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

const preview = (t: Table, guns = 'starboard') => previewShot(t.view(), { ship: 'a', target: 'x', guns });

const modifiers = (terms: object, other = {}, more = {}) => {
  const { hull, rigging } = preview(duel(3, more, terms, other)).rollModifiers;
  return [byReason(hull), byReason(rigging)];
};

const of = (nation: string, terms = {}) => ({ redSide: { audacity: { [nation]: 0 } }, ...terms });

test('§event-23 Master Gunner adds 2 to the roll', () => {
  expect(fired(play(aiming([23]), 'masterGunner', { broadside: [0] })).roll?.total).toBe(2);
});

test('§event-24 Fire on the Roll doubles the helpful national and wind modifiers', () => {
  const british = { redSide: { audacity: { british: 0 } } };
  expect(
    [2, 6].map(
      (windTowards) =>
        fired(play(aiming([24], [], { ...british, windTowards }), 'fireOnTheRoll', { broadside: [0] })).roll?.total,
    ),
  ).toEqual([4, 1]);
});

test('§4.8.2 chain shot helps at the rigging by range and hurts at the hull, and a broadside takes one load', () => {
  const roll = (q: number, aim: string) =>
    fired(play(aiming([15, 12], [], { blue: [ship('x', q, 0 - (q >> 1))] }, { aim }), 'chainShot', { broadside: [0] }))
      .roll?.total;
  expect([roll(1, 'rigging'), roll(3, 'rigging'), roll(4, 'rigging'), roll(3, 'hull')]).toEqual([2, 1, 0, -2]);
});

test('§3.7.6 to leeward is +1 at the hull and -1 at the rigging, and to windward the reverse', () => {
  expect(modifiers({ windTowards: 2 })).toEqual([{ 'to leeward': 1 }, { 'to leeward': -1 }]);
  expect(modifiers({ windTowards: 6 })).toEqual([{ 'to windward': -1 }, { 'to windward': 1 }]);
});

test('§3.7.7 the British favour the hull and the French the rigging, which full sail exposes and a calm spares', () => {
  expect(modifiers(of('british'))).toEqual([{ 'British gunnery': 1 }, {}]);
  expect(modifiers(of('french', { weather: 'calm' }), { fullSail: true })).toEqual([
    {},
    { 'French gunnery': 1, 'target under full sail': 2, calm: -2 },
  ]);
});

test('§3.7.7 the modifiers add at most 5', () => {
  const t = active({
    red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
    blue: [ship('x', 3, -1, 1, { fullSail: true })],
    ...of('french', { windTowards: 6 }),
  });
  expect(t.shoot('x', { aim: 'rigging' }, { broadside: [0] }).saw('fired').roll?.total).toBe(5);
});
