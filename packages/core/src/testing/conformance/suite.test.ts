import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../../data/json.js';
import { engine } from '../../sample/engine.js';
import { withFrames } from '../../sample/play.js';
import { ConformanceError, checkConformance, checkDamagedInput } from '../index.js';

const disguise = (state, player, random) => {
  const other = player === 'red' ? 'blue' : 'red';
  const deck = [...state.deck, ...state.hands[other]];
  const hand = state.hands[other].map(() => deck.splice(random.below(deck.length), 1)[0]);
  return { ...state, deck, hands: { ...state.hands, [other]: hand } };
};
const settings = { seeds: 3, checkEvery: 1, maxStepsPerTurn: 200 };

function failure(changes) {
  try {
    checkConformance({ ...engine, ...changes }, settings);
  } catch (error) {
    return error;
  }
  throw new Error('The broken engine passed.');
}

test.each(['seeded', 'manual'])('a sound engine passes with %s dice', (dice) => {
  const report = checkConformance(engine, { ...settings, dice });
  expect(report).toMatchObject({ games: 9, finished: 9, checkedInFull: report.steps });
  expect(Object.keys(report.events).sort()).toEqual(['drew', 'fired', 'gameEnded', 'played']);
});

describe('a broken engine fails the promise that it breaks', () => {
  let clock = 0;
  const afterwards = (change) => ({ applyAction: (state, action) => change(engine.applyAction(state, action), state) });
  const inView = (extra) => ({
    viewFor: (state, player) => ({ ...engine.viewFor(state, player), ...extra(state, player) }),
  });

  test.each([
    [1, 'changes its argument', afterwards((next, state) => Object.assign(state, next))],
    [1, 'shares its state with a view', inView((state) => ({ ships: state.ships }))],
    [1, 'reads a clock', inView(() => ({ turn: clock++ }))],
    [2, 'keeps a -0', { createGame: (setup) => ({ ...engine.createGame(setup), turn: -0 }) }],
    [2, 'has a view outside its schema', inView(() => ({ extra: 1 }))],
    [2, 'loses part of a save', { saveGame: (state) => engine.saveGame({ ...state, turnLimit: 99 }) }],
    [2, 'follows the order of keys', inView((state) => ({ loaded: Object.keys(state.hands).slice(0, 1) }))],
    [3, 'takes any state on trust', { pendingDecisions: (state) => (state ? engine.pendingDecisions(state) : []) }],
    [
      4,
      'accepts junk',
      {
        applyAction: (state, action) => (engine.checkAction(state, action) ? state : engine.applyAction(state, action)),
      },
    ],
    [
      4,
      'offers what it refuses',
      { legalActions: (state, player) => [...engine.legalActions(state, player), { type: 'brace', player }] },
    ],
    [
      5,
      'has a dead end',
      { legalActions: (state, player) => (state.turn === 2 ? [] : engine.legalActions(state, player)) },
    ],
    [5, 'never ends a turn', afterwards((next) => ({ ...next, turn: 1, ships: engine.pack.scenarios[0].ships }))],
    [6, 'offers too much', { legalActions: (state, player) => Array(501).fill(engine.legalActions(state, player)[0]) }],
    [7, 'shows the generator', inView((state) => ({ hand: [String(state.dice.key)] }))],
    [7, 'shows both hands', inView((state) => ({ hand: [...state.hands.red, ...state.hands.blue] }))],
    [7, 'shows secret picks', inView((state) => ({ picks: Object.values(state.picks ?? {}).flat() }))],
    [
      8,
      'favours whoever answers first',
      { applyActions: (state, actions) => ({ ...engine.applyActions(state, actions), loaded: [actions[0].player] }) },
    ],
    [
      8,
      'asks both sides openly',
      { pendingDecisions: (state) => engine.pendingDecisions(state).map((it) => ({ ...it, secret: false })) },
    ],
    [
      9,
      'cites no rule',
      afterwards((next) => ({ ...next, events: next.events.map((event) => ({ ...event, rule: '' })) })),
    ],
    [
      9,
      'tells an old event by the present view',
      { describeEvent: (view, event) => `In turn ${view.turn}: ${engine.describeEvent(view, event)}` },
    ],
    [
      9,
      'keeps history',
      afterwards((next, state) =>
        next.picks ? next : { ...next, events: [...state.events, ...next.events].map(deepFreeze) },
      ),
    ],
  ])('promise %i: it %s', (promise, _how, changes) => {
    const error = failure(changes);
    expect(error).toBeInstanceOf(ConformanceError);
    expect(error.promise, error.message).toBe(promise);
  });
});

describe('a rule that looks at a secret', () => {
  const onPassing = (effect) =>
    withFrames({
      orders: (orders) => ({
        answer(game, frame, action) {
          const enemy = frame.side === 'red' ? 'blue' : 'red';
          if (action.type === 'pass')
            effect(game, enemy, game.state.hands[enemy].filter((card) => card === 'brace').length);
          orders.answer(game, frame, action);
        },
      }),
    });
  const mend = (game, braces) => {
    if (braces > 0) game.edit('ships', 0).hull++;
  };

  test('must bar undo, even when nothing comes of it', () => {
    const careless = onPassing((game, _enemy, braces) => mend(game, braces));
    const onlyWhenItActs = onPassing((game, enemy, braces) => {
      if (braces > 0) game.readSecret(enemy);
    });
    const careful = onPassing((game, enemy, braces) => {
      game.readSecret(enemy);
      mend(game, braces);
    });
    for (const broken of [careless, onlyWhenItActs])
      expect(() => checkConformance(broken, settings)).toThrow(/Promise 7.*may undo/);
    expect(checkConformance(careful, settings).finished).toBe(9);
  });

  test('must not let the number of manual draws show it', () => {
    const label = { id: 'card', params: { side: 'red' } };
    const drawing = (padTo) =>
      onPassing((game, enemy, braces) => {
        game.readSecret(enemy);
        for (let count = 0; count < braces; count++) game.draw(label, ['a', 'b']);
        game.drawBlanks(label, padTo - braces);
      });
    const manual = { ...settings, dice: 'manual' };
    expect(() => checkConformance(drawing(0), manual)).toThrow(/Promise 7.*'chance' is asked/);
    expect(checkConformance(drawing(2), manual).decisions.blank).toBeGreaterThan(0);
  });
});

test('a failure prints the seed and the actions that repeat it', () => {
  const error = failure({
    legalActions: (state, player) => (state.turn === 2 ? [] : engine.legalActions(state, player)),
  });
  const [, code] = error.message.split('To repeat it: ');
  const state = new Function('applyActions', 'createGame', `return ${code}`)(engine.applyActions, engine.createGame);
  expect(code).toContain('"seed":"conformance/random/1"');
  expect(state.turn).toBe(2);
});

describe('damaged input', () => {
  const setup = { scenario: 'patrol', seed: 'damage' };

  test('is refused or playable in a sound engine', () => {
    const { refused, playable } = checkDamagedInput(engine, { setup, trials: 300 });
    expect(refused + playable).toBe(630);
    expect(playable).toBeGreaterThan(0);
  });

  test('is reported when it is let in and cannot be played', () => {
    const careless = { ...engine, loadGame: (text) => JSON.parse(text).state };
    expect(() => checkDamagedInput(careless, { setup, trials: 20 })).toThrow(/neither refused nor playable:\nstate\./);
  });
});

describe('secrets are tested on resample', () => {
  const rewritten = (change) => ({
    resample: (state, seat, seed) => change(engine.resample(state, seat, seed), state, seat === 'red' ? 'blue' : 'red'),
  });

  test('samples that change only the dice fail', () => {
    const error = failure(rewritten((sample, state) => ({ ...state, dice: sample.dice })));
    expect(error.promise).toBe(7);
    expect(error.message).toMatch(/hardly differ|depends on a secret/);
  });

  test('samples that keep the dice fail', () => {
    expect(failure(rewritten((sample, state) => ({ ...sample, dice: state.dice }))).message).toContain(
      'keeps the dice',
    );
  });

  test('samples that keep one secret of two fail', () => {
    const keepsHand = (sample, state) => ({ ...sample, deck: state.deck, hands: state.hands });
    expect(failure(rewritten(keepsHand)).message).toContain('depends on a secret');
  });

  test("a view that shows the other side's hand fails with no help", () => {
    const viewFor = (state, seat) => ({ ...engine.viewFor(state, seat), hand: [...state.hands.red] });
    expect(failure({ viewFor }).promise).toBe(7);
  });

  test("a caller's own twins are tested too", () => {
    const leaky = (state, player, random) => ({ ...disguise(state, player, random), turnLimit: 99 });
    expect(checkConformance(engine, { ...settings, disguise }).games).toBe(9);
    expect(() => checkConformance(engine, { ...settings, disguise: leaky })).toThrow('sees a secret');
  });
});
