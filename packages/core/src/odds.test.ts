import { expect, test } from 'vitest';
import { hostOdds, IllegalActionError, oddsFor } from './index.js';
import { engine } from './sample/engine.js';
import { fire, loading, pass, readyToFire, setup } from './sample/play.js';

const hits = (view) => view.events.find(({ type }) => type === 'fired').hits;
const sixths = ({ results }) =>
  Object.fromEntries(results.map(({ value, probability }) => [value, Math.round(probability * 6)]));

test('few outcomes are walked exactly, through the reaction', () => {
  // The table reads 0, 0, 1, 1, 2, 3 for the faces 1 to 6.
  const odds = oddsFor(engine, readyToFire(), fire, hits);
  expect(odds).toMatchObject({ method: 'exact', samples: null, assumesNoReaction: true });
  expect(sixths(odds)).toEqual({ 0: 2, 1: 2, 2: 1, 3: 1 });
  expect(odds.results.map(({ value }) => value)).toEqual([0, 1, 2, 3]);
});

test('many are sampled, and the sample size is given', () => {
  const odds = oddsFor(engine, readyToFire(), fire, hits, { maxOutcomes: 5, samples: 3000 });
  expect(odds).toMatchObject({ method: 'sampled', samples: 3000 });
  expect(sixths(odds)).toEqual({ 0: 2, 1: 2, 2: 1, 3: 1 });
  expect(oddsFor(engine, readyToFire(), fire, hits, { maxOutcomes: 6 }).method).toBe('exact');
});

test("they depend neither on the other side's hand nor on the game's dice", () => {
  const effort = { maxOutcomes: 0, samples: 50 };
  const seeded = (seed) => engine.applyActions(engine.createGame({ ...setup, seed }), loading);
  const all = [readyToFire('blank', 'brace'), readyToFire('blank', 'blank'), seeded('a'), seeded('b')];
  expect(new Set(all.map((state) => JSON.stringify(oddsFor(engine, state, fire, hits, effort)))).size).toBe(1);
});

test('a player gets none that rest on secrets, though the host does', () => {
  const state = engine.applyAction(readyToFire('brace', 'brace'), { ...pass, player: 'red' });
  expect(oddsFor(engine, state, pass, (view) => view.hand)).toBeNull();
  // The carpenter is one of the four cards that are left.
  const odds = hostOdds(engine, state, pass, (after) => after.hands.red.includes('carpenter'));
  expect(odds.results.map(({ value }) => value)).toEqual([false, true]);
  expect(odds.results[1].probability).toBeCloseTo(1 / 4);
  const trusting = { ...engine, hasOpenOdds: () => true };
  expect(oddsFor(trusting, state, pass, (view) => view.hand).results).toEqual([{ value: ['brace'], probability: 1 }]);
});

test('an illegal action or a bad effort is refused', () => {
  expect(() => oddsFor(engine, readyToFire(), pass, hits)).toThrow(IllegalActionError);
  expect(() => oddsFor(engine, readyToFire(), fire, hits, { samples: 0 })).toThrow('odds.samples');
});

test('a measure that changes its view spoils neither the state nor the other results', () => {
  const state = readyToFire();
  const before = JSON.stringify(state);
  const wreck = (part) => {
    for (const key of Object.keys(part)) {
      if (typeof part[key] === 'object' && part[key]) wreck(part[key]);
      Reflect.set(part, key, null);
    }
  };
  const odds = oddsFor(engine, state, fire, (view) => {
    const seen = JSON.stringify(view);
    wreck(view);
    return seen;
  });
  expect(odds).toEqual(oddsFor(engine, state, fire, JSON.stringify));
  expect(JSON.stringify(state)).toBe(before);
});
