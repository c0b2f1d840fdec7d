import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

/** `a` fires with firepower 12 and no modifier: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
const under = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more), ship('y', 9, 0)], windTowards: 1, ...terms }).sail(
    'backSails',
  );

const blueSide = { audacity: { swedish: 1 }, commanders: [flag('x', 'able')] };

const hit = (rolls = {}) =>
  under({}, { blueSide, special: { alwaysInCommand: true } }).shoot('x', {}, { broadside: [2], ...rolls });

const special = { alwaysInCommand: true };

test('§3.7.11 §2.2.2 a hit wounds him on 9, and the wound kills on his audacity or less', () => {
  expect(
    [hit({ wound: [8] }), hit({ wound: [9], death: [2] }), hit({ wound: [9], death: [1] })].map(({ state }) => [
      state.commanders[0].wounded,
      state.commanders[0].lost,
    ]),
  ).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});

test('§3.7.11 a miss puts no commander at risk, and a hit each one aboard', () => {
  const blueSide = { commanders: [flag('x'), flag('x', 'poor', 1)] };
  const fire = (q: number, rolls = {}) =>
    active({ red: [ship('a', 0, 0)], blue: [ship('x', q, 0 - (q >> 1))], blueSide, special })
      .sail('backSails')
      .shoot('x', {}, rolls);
  expect(fire(10, { broadside: [0] }).all('hit')).toEqual([]);
  expect(fire(1, { broadside: [2], wound: [0, 9], death: [1] }).all('commanderWounded')).toMatchObject([
    { commander: 'blue-2' },
  ]);
});

test('§3.7.11 a second wound changes nothing, but may kill', () => {
  const blueSide = { commanders: [{ ...flag('x'), wounded: true }] };
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)], blueSide, special })
    .sail('backSails')
    .shoot('x', {}, { broadside: [2], wound: [9], death: [0] });
  expect(t.saw('commanderLost').fate).toBe('killed');
});
