import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { layoutFor, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { active, Table } from '../../testing/shortcuts.js';

/** `a` fires with firepower 12 and no modifier: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
const under = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more), ship('y', 9, 0)], windTowards: 1, ...terms }).sail(
    'backSails',
  );

test('§3.7.11 a starred result starts a fire on a roll up to its hull and rigging hits, but never on 9', () => {
  expect(
    [3, 4].map(
      (roll) =>
        under()
          .shoot('x', {}, { broadside: [7], ignition: [roll] })
          .ship('x').onFire,
    ),
  ).toEqual([true, false]);
  const raked = under({}, { blue: [ship('x', 2, 0, 3)], redSide: { audacity: { danish: 4 } } }).shoot(
    'x',
    { rake: true },
    { rake: [0], broadside: [8], ignition: [9] },
  );
  expect([raked.ship('x').hullHits, raked.ship('x').onFire]).toEqual([10, false]);
});

/** The events of a step ahead, after which a house rule has these effects. */
function afterEffects(terms, ...effects) {
  const house = engine.withRules({
    id: 'test',
    version: 1,
    after: { moved: (_event, game) => game.apply(...effects) },
  });
  return new Table(position(layoutFor({ red: [ship('a', 0, 0)], ...terms }), house), house).do('ahead');
}

test('a house rule can start a fire and put one out, but not set a battery or a sunk ship alight', () => {
  const blue = [ship('x', 9, 0), ship('y', 12, 0, 1, { onFire: true }), ship('z', 15, 0, 1, { status: 'sunk' })];
  const blueSide = { batteries: [{ id: 'fort', name: 'Fort', at: { q: -9, r: 0 } }] };
  const lit = ['x', 'y', 'z', 'fort'].map((id) => ({ op: 'startFire', ship: id }));
  const t = afterEffects({ blue, blueSide }, ...lit, { op: 'putOutFire', ship: 'y' }, { op: 'putOutFire', ship: 'a' });
  expect(t.events.slice(-2)).toEqual([
    { type: 'caughtFire', rule: 'house', ship: 'x' },
    { type: 'fireOut', rule: 'house', ship: 'y' },
  ]);
  expect(t.state.ships.filter(({ onFire }) => onFire).map(({ id }) => id)).toEqual(['x']);
  expect(() => afterEffects({}, { op: 'startFire', ship: 'ghost' })).toThrow(InvalidDataError);
});
