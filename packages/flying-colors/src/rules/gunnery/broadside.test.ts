import { oddsFor } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import type { CardUse } from '../../model/cards.js';
import { ship } from '../../testing/battles.js';
import { active, type Table, table } from '../../testing/shortcuts.js';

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

const RAKING = { blue: [ship('x', 3, 0, 3), ship('y', 20, 0)] };

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

test('§4.8.2 double shot adds 2 hull hits at 1 hex and 1 beyond, before a rake, and may burst a gun', () => {
  expect(play(aiming([12]), 'doubleShot', { broadside: [3] }).ship('x').hullHits).toBe(2);
  expect(play(aiming([12], [], { blue: [ship('x', 1, 0)] }), 'doubleShot', { broadside: [4] }).ship('x').hullHits).toBe(
    5,
  );
  expect(
    play(aiming([12], [], RAKING, { rake: true }), 'doubleShot', { rake: [0], broadside: [5] }).ship('x').hullHits,
  ).toBe(6);
  expect([0, 2, 3].map((roll) => play(aiming([12]), 'doubleShot', { broadside: [roll] }).ship('a').hullHits)).toEqual([
    2, 1, 0,
  ]);
  expect(aiming([12, 23], [], { blue: [ship('x', 6, -3)] }).can('playCard', { use: 'doubleShot' })).toBe(false);
});

test('§3.7.7 a shot shifted off the table does nothing, and spends the broadside', () => {
  const t = duel(1, { counter: 'gun-brig', damaged: true, onFire: true }).shoot('x', {});
  expect([t.saw('fired').roll, t.ship('a').fired.starboard]).toEqual([null, true]);
});

test('§3.7 §3.7.7 the cell gives hull, rigging and marine hits', () => {
  expect(
    duel(3)
      .shoot('x', {}, { broadside: [7] })
      .ship('x'),
  ).toMatchObject({ hullHits: 2, riggingHits: 1, marineHits: 0 });
  expect(
    duel(3)
      .shoot('x', { aim: 'rigging' }, { broadside: [2] })
      .ship('x'),
  ).toMatchObject({
    hullHits: 0,
    riggingHits: 0,
    marineHits: 1,
  });
});

test('§3.7.7 the odds of a broadside are those of its row of the table', () => {
  const t = duel(3).do('fire').do('pass');
  const odds = oddsFor(engine, t.state, must(t.offers('shoot', { aim: 'hull' })[0]), (view) => view.ships[1].hullHits);
  // Firepower 8: H H R H M HR 2H 2HR 2H 3H.
  const chances = Object.fromEntries(
    must(odds).results.map(({ value, probability }) => [value, Math.round(probability * 10)]),
  );
  expect(chances).toEqual({ 0: 2, 1: 4, 2: 3, 3: 1 });
});

test('§3.7.9 passing through is point-blank: +2 firepower, double marine hits, and a rake at range 0', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -1, 3)], windTowards: 1 })
    .sail('ahead')
    .shoot('x', { rake: true }, { rake: [4], broadside: [8] });
  expect(t.saw('fired')).toMatchObject({
    range: 0,
    rake: 'bow',
    firepower: { total: 14 },
    hits: { hull: 6, marines: 2 },
  });
});
