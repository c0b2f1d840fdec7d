import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { conditionOf } from '../../index.js';
import { layoutFor, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { active, Table } from '../../testing/shortcuts.js';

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

test('§3.7.11 §2.2.1.2 the example: hits beyond the capacity carry over to the Damaged face, with the other hits', () => {
  const t = under({ hullHits: 9, riggingHits: 2, marineHits: 1 }).shoot('x', {}, { broadside: [6] });
  expect(t.ship('x')).toMatchObject({ damaged: true, hullHits: 2, riggingHits: 2 });
  expect(conditionOf(t.view(), 'x')).toMatchObject({
    face: { rate: '5' },
    marines: 2,
    hullLeft: 9,
    vulnerable: false,
  });
});

test('§3.7.9 §3.7.11 marines never fall below 1', () => {
  expect(
    conditionOf(
      under({ marineHits: 3 })
        .shoot('x', {}, { broadside: [0] })
        .view(),
      'x',
    ).marines,
  ).toBe(1);
});

test('§3.7.11 §2.2.1.1 a ship with no hull left, or no rate on her back, cannot fire', () => {
  const refusal = (more: object) =>
    under({}, { red: [ship('a', 0, 0, 1, more)] }).refusal('fire', { target: 'x', guns: 'starboard' });
  expect([refusal({ damaged: true, hullHits: 11 }), refusal({ counter: 'gunboat', damaged: true })]).toEqual([
    'GUNS_SILENT',
    'GUNS_SILENT',
  ]);
});

test('§3.7.11 the counter turns on the hit that fills it, and hits beyond its back are lost', () => {
  expect([8, 9].map((hullHits) => hit({ hullHits }, { broadside: [2] }).ship('x'))).toMatchObject([
    { damaged: false, hullHits: 10 },
    { damaged: true, hullHits: 0 },
  ]);
  const t = hit({ damaged: true, hullHits: 10 }, { broadside: [6] });
  expect([t.ship('x').hullHits, t.ship('x').status, t.all('damaged')]).toEqual([11, 'afloat', []]);
});

test("§3.7.11 a house rule's hits have all that follows from hits, and a battery takes only those on its hull", () => {
  const hit = (id, track, hits) => ({ op: 'hit', ship: id, track, hits });
  const effects = [hit('x', 'hull', 12), hit('x', 'rigging', 15), hit('x', 'marines', 1), hit('fort', 'rigging', 3)];
  const house = engine.withRules({
    id: 'test',
    version: 1,
    after: { moved: (_event, game) => game.apply(...effects) },
  });
  const blueSide = { batteries: [{ id: 'fort', name: 'Fort', at: { q: -9, r: 0 } }] };
  const layout = layoutFor({ red: [ship('a', 0, 0)], blue: [ship('x', 9, 0)], blueSide });
  const t = new Table(position(layout, house), house).do('ahead');
  expect([t.ship('x'), t.ship('fort').riggingHits, t.all('dismasted').length, t.saw('hit')]).toMatchObject([
    { damaged: true, hullHits: 1, riggingHits: 15, marineHits: 1 },
    0,
    1,
    { rule: 'house', cause: 'effect' },
  ]);
});
