import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

/** `a` fires with firepower 12 and no modifier: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
const under = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more), ship('y', 9, 0)], windTowards: 1, ...terms }).sail(
    'backSails',
  );

/** Firepower 12: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
const hit = (more: object, rolls = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more)], windTowards: 1 })
    .sail('backSails')
    .shoot('x', {}, rolls);

test('§3.7.11 §3.6.3 the sixth rigging hit takes full sail, and the fifteenth the masts', () => {
  expect(
    under({ riggingHits: 5, fullSail: true })
      .shoot('x', {}, { broadside: [1] })
      .ship('x').fullSail,
  ).toBe(false);
  expect(
    under({ riggingHits: 14 })
      .shoot('x', {}, { broadside: [1] })
      .all('dismasted'),
  ).toHaveLength(1);
});

test('§3.6.3 a Damaged ship loses her full sail, and five rigging hits leave it', () => {
  expect(
    [
      hit({ hullHits: 9, fullSail: true }, { broadside: [2] }),
      hit({ riggingHits: 4, fullSail: true }, { broadside: [1] }),
    ].map((t) => t.ship('x').fullSail),
  ).toEqual([false, true]);
});

test('§3.7.11 masts are lost once, and a burning ship rolls for no second fire', () => {
  expect(hit({ riggingHits: 15 }, { broadside: [1] }).events.map(({ type }) => type)).toEqual(['fired', 'hit']);
  expect(hit({ onFire: true }, { broadside: [7] }).all('checked')).toEqual([]);
});
