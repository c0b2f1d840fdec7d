import { expect, test } from 'vitest';
import { IllegalActionError, InvalidDataError } from '../index.js';
import { engine } from '../sample/engine.js';
import { fire, pass, readyToFire } from '../sample/play.js';

const state = readyToFire();
const cyclic = { ...fire };
cyclic.ship = cyclic;

test.each([
  ['MALFORMED_ACTION', '1', null],
  ['MALFORMED_ACTION', '1', { type: 'fire' }],
  ['MALFORMED_ACTION', '1', { ...fire, target: 7 }],
  ['MALFORMED_ACTION', '1', { ...fire, extra: true }],
  ['MALFORMED_ACTION', '1', { ...fire, ship: 'constructor' }],
  ['MALFORMED_ACTION', '1', cyclic],
  ['UNKNOWN_ACTION', '1', { type: 'ram', player: 'red' }],
  ['UNKNOWN_PLAYER', '1', { ...fire, player: 'green' }],
  ['WRONG_PLAYER', '1', pass],
  ['WRONG_MOMENT', '3.1', { type: 'done', player: 'red' }],
  ['UNKNOWN_SHIP', '3.1', { ...fire, ship: 'ghost' }],
  ['NOT_OFFERED', '3.1', { ...fire, target: 'hornet' }],
  ['NOT_OFFERED', '3.1', { type: 'repair', player: 'red', ship: 'wasp' }],
])('%s (%s), case %#', (code, rule, action) => {
  const refusal = engine.checkAction(state, action);
  expect(refusal).toMatchObject({ code, rule });
  expect(engine.refusalCodes).toHaveProperty(code);
  expect(() => engine.applyAction(state, action)).toThrow(
    expect.objectContaining({ name: 'IllegalActionError', ...refusal }),
  );
});

test('key order and fields left undefined do not matter', () => {
  expect(
    engine.checkAction(state, { target: 'lark', ship: 'wasp', player: 'red', type: 'fire', note: undefined }),
  ).toBeNull();
});

test('applyActions is all or nothing, and keeps every event', () => {
  const brace = { type: 'brace', player: 'blue' };
  const roll = { type: 'rollDie', player: 'chance', die: 'd6', value: 3 };
  expect(engine.applyActions(state, [fire, brace, roll]).events.map(({ type }) => type)).toEqual(['played', 'fired']);
  expect(() => engine.applyActions(state, [fire, fire])).toThrow(IllegalActionError);
  expect(() => engine.applyActions(state, fire)).toThrow(/list of actions/);
  const made = engine.applyAction(state, fire);
  expect(engine.applyActions(made, [])).toBe(made);
});

test('emptying a returned list changes nothing', () => {
  engine.legalActions(state, 'red').length = 0;
  engine.pendingDecisions(state).length = 0;
  expect(engine.legalActions(state, 'red')).toContainEqual(fire);
});

test('a seat that does not exist is named, with those that do', () => {
  expect(() => engine.viewFor(state, 'green')).toThrow('player: "green" is not a seat; they are red and blue');
  expect(() => engine.legalActions(state, undefined)).toThrow(InvalidDataError);
  expect(() => engine.suggestAction(engine.viewFor(state, 'blue'), [], 's')).toThrow(/nothing to decide/);
});

test('instanceof tells the two errors apart, also across copies of the library', () => {
  const foreign = { [Symbol.for('age-of-sail.InvalidDataError')]: true };
  expect([foreign instanceof InvalidDataError, foreign instanceof IllegalActionError]).toEqual([true, false]);
  expect([new Error('x'), null].some((it) => it instanceof InvalidDataError)).toBe(false);
});
