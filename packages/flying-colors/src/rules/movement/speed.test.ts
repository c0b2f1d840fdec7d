import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };
const two = { red: [ship('a', 0, 0), ship('b', -9, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1 };
const cards = (terms = {}) => table({ ...two, options, ...terms });
const led = (card: number, terms = {}) => cards(terms).deal([], [], 'red', card);
const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const GUNBOAT = { counter: 'gunboat' };
const parts = (t: Table) => byReason(t.all('pointsSet').at(-1)?.modifiers);

const underCard = (card: number, heading: Heading, more = {}, options = {}) =>
  table({ red: [ship('a', 0, 0, heading, more)], options: { initiativeCards: true, ...options } })
    .deal([], [], 'red', card)
    .activate('a');

const left = (t: Table) => t.state.activation?.way.left;
const REACHING = 1;
const BEATING = 6;
const IN_IRONS = 5;

test('§4.8.2 its speed adjustment is optional, once, before she moves', () => {
  const t = led(10).activate('a');
  expect(t.offers('adjustSpeed').map((it) => it.by)).toEqual([-1, 1]);
  expect([t.do('adjustSpeed', { by: 1 }).state.activation?.allowance, t.can('adjustSpeed')]).toEqual([5, false]);
});

test('§3.6.3 the small-ship bonus needs a point to start with, and is not for oared or large ships', () => {
  const face = { rate: '5', color: 'none', shape: 'circle', capacity: 5, marines: 2 };
  const counter = (size: string, oars: boolean) => ({ counter: { size, oars, points: 1, front: face, back: face } });
  const calm = { weather: 'calm' };
  const ships = [
    alone(6, counter('small', false), calm),
    alone(6, { ...counter('small', false), anchored: 'bow' }, calm).do('slipAnchor'),
    alone(1, counter('small', true)),
    alone(1, counter('large', false)),
  ];
  expect(ships.map((t) => t.can('takeSpeedBonus'))).toEqual([true, false, false, false]);
});

test('§3.6.3 under sail she cannot row, and no ship rows while she is held', () => {
  const t = alone(1, GUNBOAT);
  expect([t.refusal('rowAstern'), t.refusal('rowRound', { hexsides: 1 })]).toEqual(['CANNOT_ROW', 'CANNOT_ROW']);
  expect(alone(1, { ...GUNBOAT, anchored: 'bow' }).can('takeToOars')).toBe(false);
});

test('§4.8.2 a card changes no speed in irons, at anchor or under oars', () => {
  const ships = [
    underCard(10, 1),
    underCard(10, 5),
    underCard(10, 1, { anchored: 'bow' }),
    underCard(10, 1, GUNBOAT).do('takeToOars'),
  ];
  expect(ships.map((t) => t.can('adjustSpeed'))).toEqual([true, false, false, false]);
  expect(parts(underCard(10, 1).do('adjustSpeed', { by: -1 }))).toEqual({ reaching: 5, cards: -1 });
});

test('§3.6.3 a sound frigate may take an extra point, before rigging damage', () => {
  expect(left(alone(REACHING, { counter: 'frigate' }).do('takeSpeedBonus'))).toBe(6);
  expect(left(alone(BEATING, { counter: 'frigate', riggingHits: 6 }).do('takeSpeedBonus'))).toBe(1);
  const others = [
    alone(IN_IRONS, { counter: 'frigate' }),
    alone(1, { counter: 'frigate', damaged: true }),
    alone(1, { counter: 'gun-brig' }),
    alone(1, { damaged: true }),
  ];
  expect(others.map((t) => t.can('takeSpeedBonus'))).toEqual([false, false, false, false]);
});
