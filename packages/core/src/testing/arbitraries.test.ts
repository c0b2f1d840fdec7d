import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from '../sample/engine.js';
import { setup } from '../sample/play.js';
import { legalMoves, playUntil, reachableStates, wholeGames } from './index.js';

const settings = { seed: 1, numRuns: 40 };
const counterexample = (arbitrary, holds) => fc.check(fc.property(arbitrary, holds), settings).counterexample[0];
const pasted = (value) => {
  const scope = { ...engine, engine, playUntil };
  return new Function(...Object.keys(scope), `return ${fc.stringify(value)}`)(...Object.values(scope));
};
const isUnharmed = ({ ships }) => ships.every(({ hull }) => hull >= 4);

test('a reachable state is where its actions lead, and a legal move is offered there', () => {
  const property = fc.property(legalMoves(engine, { maxSteps: 30, options: { dampPowder: true } }), (move) => {
    expect(engine.applyActions(engine.createGame(move.setup), move.actions).ships).toEqual(move.state.ships);
    expect(engine.legalActions(move.state, move.action.player)).toContainEqual(move.action);
    expect([move.state.options, move.actions.length <= 30]).toEqual([{ dampPowder: true }, true]);
  });
  fc.assert(property, settings);
});

test('a failing state shrinks to a few actions, which print as code', () => {
  const found = counterexample(reachableStates(engine), ({ state }) => isUnharmed(state));
  // Load, two "done", the shot and its reaction are the least; a first shot that misses takes a few more.
  expect(found.actions.length).toBeLessThanOrEqual(9);
  expect(isUnharmed(pasted(found))).toBe(false);
});

test('a failing move shrinks with the move kept last', () => {
  const found = counterexample(legalMoves(engine, { maxSteps: 30 }), ({ action }) => action.type !== 'fire');
  expect([found.actions.length <= 4, found.action.type]).toEqual([true, 'fire']);
  expect(pasted(found).agenda.at(-1).kind).toBe('reaction');
});

test('a whole game is still whole when it has shrunk', () => {
  const found = counterexample(wholeGames(engine), ({ state }) => state.outcome.winner === null);
  expect(found.state.outcome.winner).not.toBeNull();
  expect(fc.stringify(found).split('\n').length).toBeLessThan(8);
  expect(pasted(found).outcome).toEqual(found.state.outcome);
});

test('playUntil stops at the first state that fits, and says so when none does', () => {
  const start = engine.createGame(setup);
  const { state, actions } = playUntil(engine, start, (now) => !isUnharmed(now), { players: 'first' });
  expect([isUnharmed(state), isUnharmed(engine.applyActions(start, actions.slice(0, -1)))]).toEqual([false, true]);
  expect(playUntil(engine, start, isUnharmed).actions).toEqual([]);
  expect(() => playUntil(engine, start, () => false)).toThrow('The game ended after');
  expect(() => playUntil(engine, start, () => false, { maxSteps: 3 })).toThrow('within 3 actions');
});
