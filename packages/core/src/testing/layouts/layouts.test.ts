import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { overridePack } from '../../index.js';
import { engine } from '../../sample/engine.js';
import { position, positions } from '../../sample/layouts.js';
import { checkConformance, legalMoves, measureCoverage, reachableStates, wholeGames } from '../index.js';
import { simplerLayouts } from './simplify.js';

const settings = { seed: 1, numRuns: 50 };
const counterexample = (arbitrary, holds) => fc.check(fc.property(arbitrary, holds), settings).counterexample[0];
const pasted = (value) => {
  const scope = { ...engine, position };
  return new Function(...Object.keys(scope), `return ${fc.stringify(value)}`)(...Object.values(scope));
};
const duel = [
  { id: 'wasp', loaded: true },
  { id: 'lark', side: 'blue' },
];

describe('a position', () => {
  test('is settled at its moment, and is an ordinary state', () => {
    const state = position({ ships: duel, hands: { blue: ['brace'] }, at: 'reaction', options: { carronades: true } });
    expect(engine.pendingDecisions(state)).toMatchObject([{ player: 'blue', kind: 'reaction' }]);
    expect(state.options).toEqual({ heavyShot: { bonus: 1 }, carronades: true });
    expect(engine.loadGame(engine.saveGame(state))).toStrictEqual(state);
    expect(engine.pendingDecisions(position({ at: 'turn', dice: 'manual' }))[0].roll).toBe('card');
  });

  test('is of the engine that is given', () => {
    const mine = engine.createEngine(overridePack(engine.pack, { id: 'mine' }));
    expect(position({ $schema: 'layout.json' }, mine).pack.id).toBe('mine');
    expect(() => position({}, { game: 'chess' })).toThrow('engine: must be an engine of "skirmish"');
  });

  test.each([
    [{ ships: [{ id: 'wasp', damage: 9 }] }, 'layout.ships[0].damage: '],
    [{ ships: [{ id: 'wasp' }, { id: 'wasp' }] }, 'layout.ships[1]: repeats the id'],
    [{ options: { carronades: true, dampPowder: true } }, 'layout.options.heavyShot: '],
    [{ at: 'reaction' }, 'layout.ships: must have a ship of each side'],
    [{ at: 'reaction', ships: [{ id: 'wasp' }, duel[1]] }, 'layout.at: cannot be reached'],
    [{ game: 'chess' }, 'layout.game: '],
    [null, 'layout: '],
  ])('that is impossible is refused by its path: %j', (layout, fault) => {
    expect(() => position(layout)).toThrow(fault);
  });
});

describe('generated positions', () => {
  test('are what their layouts say, and keep their constraints', () => {
    const constrained = positions({
      at: ['turn', 'orders'],
      options: { dampPowder: true },
      maxShips: 3,
      where: ({ state }) => state.ships[0].hull < 4,
    });
    for (const { layout, state } of fc.sample(constrained, settings)) {
      expect(position(layout)).toStrictEqual(state);
      expect([layout.at === 'reaction', state.ships.length <= 3, state.ships[0].hull < 4]).toEqual([false, true, true]);
      expect(state.options).toEqual({ dampPowder: true });
    }
  });

  test('shrink to the fewest pieces and the least damage, and print as code', () => {
    const found = counterexample(positions(), ({ state }) => state.ships.every(({ hull }) => hull > 2));
    expect(found.layout).toEqual({ ships: [{ id: expect.any(String), damage: 2 }] });
    expect(pasted(found)).toEqual(found.state);
  });

  test('say so when constraints are hardly ever met, or cannot be', () => {
    expect(() => fc.sample(positions({ where: () => false }), 1)).toThrow('"where" is hardly ever met');
    expect(() => fc.sample(positions({ at: 'noon' }), 1)).toThrow('constraints.at: ');
    expect(() => positions({ where: true })).toThrow('constraints.where: must be a function');
  });

  test('reach all that the game has but its blank draws', () => {
    const { decisions, events } = measureCoverage(engine, positions(), { samples: 200 });
    expect([decisions.missing, events]).toEqual([['blank'], { share: 1, of: 4, missing: [] }]);
    expect(measureCoverage(engine, fc.constant(position({})), { steps: 0 }).events.share).toBe(0);
  });

  test('pass the conformance checks, whose failures print the layout', () => {
    expect(checkConformance(engine, { from: positions(), samples: 9 }).finished).toBe(9);
    const mute = { ...engine, describeAction: () => '' };
    expect(() => checkConformance(mute, { from: [position({ ships: duel })] })).toThrow(
      'applyActions(position({"ships"',
    );
  });
});

test('a piece goes with whatever names it', () => {
  const layout = { ships: [{ id: 'a' }, { id: 'b', tows: 'a' }], flags: [{ ship: 'a' }], hands: { a: [] } };
  expect([...simplerLayouts(layout)]).toContainEqual({ ships: [{ id: 'b' }], flags: [{}], hands: {} });
  expect([...simplerLayouts({ ...layout, ships: [{ id: 'a' }, { id: 'b' }] })]).toContainEqual({
    ships: [{ id: 'b' }],
    flags: [],
    hands: {},
  });
});

describe('play from positions', () => {
  test('finds the moves that "where" asks for, and shrinks both the layout and the line', () => {
    const shots = legalMoves(engine, {
      from: positions({ dice: 'seeded' }),
      where: ({ action }) => action.type === 'fire',
    });
    for (const { state, action, setup } of fc.sample(shots, settings))
      expect([action.type, engine.checkAction(state, action), setup]).toEqual(['fire', null, null]);
    const found = counterexample(shots, () => false);
    expect([found.start.ships.length, found.action.type]).toEqual([2, 'fire']);
    expect(pasted(found)).toEqual(engine.applyAction(found.state, found.action));
  });

  test('starts from one state too', () => {
    const from = position({ ships: duel });
    const late = reachableStates(engine, { from, where: ({ state }) => state.turn === 2 });
    for (const { start, state } of fc.sample(late, 10)) expect([start, state.turn]).toEqual([from, 2]);
    expect(fc.sample(wholeGames(engine, { from }), 3).every(({ state }) => state.outcome)).toBe(true);
  });

  test('says so when "where" is hardly ever met, or "from" cannot be used', () => {
    const from = position({ ships: duel });
    expect(() => fc.sample(legalMoves(engine, { from, where: () => false }), 1)).toThrow('"where" is hardly ever met');
    expect(() => fc.sample(legalMoves(engine, { from: engine.concede(from, 'red') }), 1)).toThrow('have ended');
    expect(() => legalMoves(engine, { from, turnLimit: 2 })).toThrow('constraints.turnLimit: cannot go with "from"');
  });
});
