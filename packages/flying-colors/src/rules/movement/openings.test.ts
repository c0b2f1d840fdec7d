import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { routesOf } from '../../index.js';
import { gapBetween } from '../../model/hull.js';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const sloop = (id, q, r, more = {}) => ship(id, q, r, 1, { counter: 'sloop', ...more });

const adrift = (terms, changes = {}) =>
  table(terms)
    .idleUntil('activate')
    .withShip('a', { command: null, ...changes })
    .activate('a', { command: [9] });

/** The rolls that between them give every result of a tack or a sternway. */
const ROLLS = [0, 2, 4, 9];

const ASIDES = ['fire', 'grapple', 'setFullSail', 'evade'];

/** The worth of her ending that she can be sure of, and the worst that any offered orders and rolls can lead to. */
function endings(state, worth, known = new Map()) {
  const mover = state.ships.find(({ id }) => id === 'a');
  if (!state.activation) return { sure: worth(mover, state), worst: worth(mover, state) };
  const key = JSON.stringify([mover, state.activation, state.agenda.at(-1), state.dice]);
  if (known.has(key)) return known.get(key);
  const [{ player }] = engine.pendingDecisions(state);
  const after = engine
    .legalActions(state, player)
    .filter(({ type, value }) => !ASIDES.includes(type) && (type !== 'rollDie' || ROLLS.includes(value)))
    .map((action) => endings(engine.applyAction(state, action), worth, known));
  const found = {
    sure: (player === 'chance' ? Math.min : Math.max)(...after.map(({ sure }) => sure)),
    worst: Math.min(...after.map(({ worst }) => worst)),
  };
  known.set(key, found);
  return found;
}

const nearest = (mover, { ships }) =>
  Math.min(...ships.filter(({ id }) => id.startsWith('x')).map((other) => gapBetween(mover, other)));

const hex = fc.record({ q: fc.integer({ min: -3, max: 3 }), r: fc.integer({ min: -3, max: 3 }) });

const positions = fc.record({
  heading: fc.constantFrom(4, 5, 6, 2),
  more: fc.constantFrom({}, { counter: 'frigate' }, { counter: 'gunboat' }, { riggingHits: 6 }, { anchored: 'bow' }),
  weather: fc.constantFrom('calm', 'normal'),
  anchoring: fc.boolean(),
  others: fc.uniqueArray(hex, { minLength: 2, maxLength: 6, selector: ({ q, r }) => `${q},${r}` }),
});

/** The same ship with a failed check and, to show what she could have done, with a passed one. */
function twins({ heading, more, weather, anchoring, others }, changes) {
  const hull = { bow: { q: 0, r: 0 }, heading, counter: { size: 'large' } };
  const apart = others.filter((bow) => gapBetween(hull, { bow, heading, counter: { size: 'small' } }) > 1);
  fc.pre(apart.length > 0);
  const blue = apart.map(({ q, r }, index) => sloop(`x${index}`, q, r));
  const terms = { red: [ship('a', 0, 0, heading, more), ship('b', -20, 0)], blue, weather, special: { anchoring } };
  return [9, 0].map(
    (roll) =>
      table(terms)
        .idleUntil('activate')
        .withShip('a', { command: null, ...changes })
        .activate('a', { command: [roll] }).state,
  );
}

test('§3.5.1 §3.6.6 a ship that failed her check may not tack to an enemy that she could sail clear of', () => {
  const t = adrift({ red: [ship('a', 0, 0, 6)], blue: [sloop('x', 1, 2)] });
  expect([t.refusal('tack'), t.can('ahead')]).toEqual(['MUST_KEEP_AWAY', true]);
  expect(adrift({ red: [ship('a', 0, 0, 6)] }).can('tack')).toBe(true);
});

test('§3.5.1 §3.6.6 where only a tack keeps her off, she tacks', () => {
  const t = adrift({ red: [ship('a', 0, 0, 6)], blue: [sloop('x', -2, 0)], weather: 'calm' });
  expect([t.legal().map(({ type }) => type), t.refusal('ahead'), routesOf(t.view())]).toEqual([
    ['tack'],
    'MUST_KEEP_AWAY',
    [],
  ]);
});

test('§3.6.11 no choice of speed or oars may make an avoidable collision certain', () => {
  const ring = [
    [0, -1],
    [1, -1],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
  ].map(([q, r], index) => sloop(`x${index}`, q, r));
  const t = table({ red: [ship('a', 0, 0, 6, { counter: 'frigate', riggingHits: 6 })], blue: ring }).activate('a');
  expect([t.refusal('takeSpeedBonus'), t.can('endActivation')]).toEqual(['WOULD_COLLIDE', true]);
});

test('§3.5.1 if any way of moving is sure to keep her off, then no offered way ends next to an enemy', () => {
  const keptOff = (mover, state) => Number(nearest(mover, state) > 1);
  const property = fc.property(positions, (position) => {
    const [failed, passed] = twins(position, {});
    fc.pre(endings(passed, keptOff).sure === 1);
    expect(endings(failed, keptOff).worst).toBe(1);
  });
  fc.assert(property, { seed: 351, numRuns: 40, endOnFailure: true });
});

test('§3.8.3 by every offered way, a prize ends at least as far off as any way of moving is sure to take her', () => {
  const property = fc.property(positions, (position) => {
    const [failed, passed] = twins({ ...position, anchoring: false }, { captured: true });
    expect(endings(failed, nearest).worst).toBeGreaterThanOrEqual(endings(passed, nearest).sure);
  });
  fc.assert(property, { seed: 383, numRuns: 25, endOnFailure: true });
});
