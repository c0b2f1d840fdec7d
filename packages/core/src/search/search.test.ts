import { describe, expect, test } from 'vitest';
import { buildEngine } from '../authoring/index.js';
import { autoplay, InvalidDataError, searchAction } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { winnerOf } from './halving.js';

const start = (seed, rest = {}, on = engine) => on.createGame({ scenario: 'patrol', seed, ...rest });
const statesOf = (first, on = engine) => [first, ...[...autoplay(on, first, { seed: 'a' })].map(({ state }) => state)];
const choosing = (states) =>
  states.flatMap((state) =>
    state.players.filter((seat) => engine.legalActions(state, seat).length > 1).map((seat) => [state, seat]),
  );

describe('resample', () => {
  test.each(['seeded', 'manual'])('with %s dice, every sample looks the same and gives the same samples', (dice) => {
    for (const state of statesOf(start('one', { dice }))) {
      const sample = engine.resample(state, 'red', 1);
      expect(engine.viewFor(sample, 'red')).toEqual(engine.viewFor(state, 'red'));
      expect(engine.loadGame(engine.saveGame(sample))).toStrictEqual(sample);
      expect(engine.resample(sample, 'red', 2)).toStrictEqual(engine.resample(state, 'red', 2));
    }
  });

  test("it forgets the other side's picks until they are finished, and then draws a whole run", () => {
    const state = start('two');
    const part = engine.applyAction(state, { type: 'load', player: 'blue', ship: 'lark' });
    expect(engine.resample(part, 'red', 'x').picks).toBeNull();
    const done = engine.applyAction(part, { type: 'done', player: 'blue' });
    const runs = Array.from({ length: 60 }, (_, seed) => engine.resample(done, 'red', seed).picks.blue);
    expect(runs.every((run) => run.at(-1).type === 'done')).toBe(true);
    expect(new Set(runs.map((run) => JSON.stringify(run))).size).toBeGreaterThan(2);
  });

  test('it holds none of the events that only the other side saw', () => {
    expect(JSON.stringify(start('two').events)).toContain('"seenBy":"blue"');
    expect(JSON.stringify(engine.resample(start('two'), 'red', 1).events)).not.toMatch(/"(seenBy|hiddenFrom)":"blue"/);
  });

  test.each([
    [['chance', 1], 'seat'],
    [[null, 1], 'seat'],
    [['red'], 'seed'],
  ])('%j is refused', (given, path) => {
    expect(() => engine.resample(start('two'), ...given)).toThrow(new RegExp(`^${path}`));
  });
});

describe('searchAction', () => {
  test('twin games get the same choice, which is an offer', () => {
    for (const [state, seat] of choosing(statesOf(start('three'))).slice(0, 12)) {
      const action = searchAction(engine, state, seat, { seed: 7, playouts: 12 });
      expect(engine.legalActions(state, seat)).toContain(action);
      expect(searchAction(engine, engine.resample(state, seat, 'twin'), seat, { seed: 7, playouts: 12 })).toEqual(
        action,
      );
    }
  });

  test('it beats a quick player that never loads', () => {
    const dull = buildEngine({
      ...rules,
      suggest: (_view, legal) => legal.find((it) => it.type === 'fire') ?? legal.at(-1),
    });
    const winners = ['a', 'b', 'c', 'd'].map((seed) => {
      const steps = [...autoplay(dull, start(seed, {}, dull), { players: { red: 'computer', blue: 'search' }, seed })];
      return steps.at(-1).state.outcome.winner;
    });
    expect(winners).toEqual(['blue', 'blue', 'blue', 'blue']);
  });

  test('it plays out under house rules, and with manual dice', () => {
    const seen = new Set();
    const house = engine.withRules({ id: 'watch', version: 1, forbid: (_action, view) => void seen.add(view.turn) });
    searchAction(house, start('four', { dice: 'seeded' }, house), 'red', { seed: 1, playouts: 4 });
    expect(seen.size).toBeGreaterThan(2);
    const [[state, seat]] = choosing(statesOf(start('four', { dice: 'manual' })));
    expect(engine.legalActions(state, seat)).toContain(searchAction(engine, state, seat, { seed: 1 }));
  });

  test.each([
    ['chance', { seed: 1 }],
    ['green', { seed: 1 }],
    ['red', {}],
    ['red', { seed: 1, playouts: Number.POSITIVE_INFINITY }],
    ['red', { seed: 1, playout: 5 }],
  ])('%s with %j is refused', (seat, options) => {
    expect(() => searchAction(engine, start('five'), seat, options)).toThrow(InvalidDataError);
  });
});

describe('halving', () => {
  function contest(plans, playouts, worth, caution = 1) {
    let played = 0;
    const trial = (number) => (plan) => {
      played++;
      return worth(plan, number);
    };
    return { winner: winnerOf({ plans, playouts, caution, areAlike: () => false, trial }), played };
  }

  test.each([0, 1, 2, 5, 9, 10, 64, 500])(
    'it keeps within %i playouts, and finds the best that it tried',
    (playouts) => {
      const { winner, played } = contest([0, 1, 2, 3, 4, 5, 6, 7, 8], playouts, (plan, number) => plan + 100 * number);
      expect(played).toBeLessThanOrEqual(playouts);
      expect(winner).toBe(Math.max(0, Math.min(8, playouts - 1)));
    },
  );

  test('a lead within the noise leaves the favourite', () => {
    const noisy = (plan, number) => plan * (number % 2 ? -1 : 1.1);
    expect(contest([0, 1], 40, noisy).winner).toBe(0);
    expect(contest([0, 1], 40, noisy, 0).winner).toBe(1);
  });
});
