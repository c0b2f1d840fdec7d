import { expect, test } from 'vitest';
import type { CardUse } from '../../model/cards.js';
import { ship } from '../../testing/battles.js';
import { type Table, table } from '../../testing/shortcuts.js';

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

test('§event-6 in the Fog of War she fires at the nearest ship in the arc, even a friend, and ties are drawn', () => {
  expect(
    fired(play(aiming([], [6], { red: [ship('a', 0, 0), ship('b', 2, 1)] }), 'fogOfWar', { broadside: [0] })).target,
  ).toBe('b');
  expect(
    fired(
      play(aiming([], [6], { red: [ship('a', 0, 0), ship('b', 3, 1)] }), 'fogOfWar', { fog: ['b'], broadside: [0] }),
    ).target,
  ).toBe('b');
});

test('§event-6 §4.6.1 a shot at the rigging that the fog turns on a battery is at its hull', () => {
  const blueSide = { batteries: [{ id: 'fort', name: 'Fort', at: { q: 1, r: 1 } }] };
  const t = aiming([], [6], { blueSide, options: { ...options, batteries: true } }, { aim: 'rigging' });
  expect(fired(play(t, 'fogOfWar', { broadside: [0] }))).toMatchObject({ target: 'fort', aim: 'hull' });
});

test('§event-25 a Gunnery Accident costs a row on 0 to 6, the broadside on 7 or 8, and both on 9', () => {
  expect(fired(play(aiming([], [25]), 'gunneryAccident', { accident: [6], broadside: [0] })).firepower?.row).toBe('4');
  expect([7, 9].map((roll) => play(aiming([], [25]), 'gunneryAccident', { accident: [roll] }).ship('a').fired)).toEqual(
    [
      { port: false, starboard: true },
      { port: true, starboard: true },
    ],
  );
});

test('§event-26 Dense Smoke round a ship that has fired spoils the shot on the range or less, and else costs a row', () => {
  const smoke = () =>
    cards()
      .deal([], [26])
      .activate('a')
      .withShip('x', { fired: ['port'] })
      .sail('backSails')
      .shoot('x', {});
  expect(play(smoke(), 'denseSmoke', { smoke: [3] }).all('fired')).toEqual([]);
  expect(fired(play(smoke(), 'denseSmoke', { smoke: [4], broadside: [0] })).firepower?.row).toBe('4');
  expect(
    cards()
      .deal([], [26])
      .activate('a')
      .sail('backSails')
      .shoot('x', {}, { broadside: [0] }).asked.kind,
  ).toBe('sail');
});
