import { describe, expect, test } from 'vitest';
import { autoplay, createMatch, importMatch } from '../index.js';
import { engine } from '../sample/engine.js';
import { position } from '../sample/layouts.js';
import { fire, pass } from '../sample/play.js';
import { applyScripted } from './index.js';

const ships = [
  { id: 'wasp', loaded: true },
  { id: 'lark', side: 'blue' },
];
const state = position({ ships, hands: { blue: ['brace'] } });
const redPasses = { ...pass, player: 'red' };
/** A shot, and the passes that lead to the next turn's two draws. */
const wholeTurn = [fire, pass, redPasses, pass];
const shotIn = ({ events }) => events.find(({ type }) => type === 'fired').roll.dice;
const asked = (now) => engine.pendingDecisions(now).map(({ kind }) => kind);

describe('rolls by id', () => {
  test('go to their own rolls, whatever their order', () => {
    const after = applyScripted(engine, state, wholeTurn, { card: ['carpenter', 'blank'], shot: [6] });
    expect([shotIn(after), after.hands, after.dice]).toEqual([
      [6],
      { red: ['carpenter'], blue: ['brace', 'blank'] },
      state.dice,
    ]);
  });

  test('are an error when missing, left over or unknown', () => {
    const scripted = (script) => () => applyScripted(engine, state, [fire, pass], script);
    expect(scripted({})).toThrow("no d6 left for: Roll a d6 for wasp's shot. (shot)");
    expect(scripted({ shot: [6, 2], rest: 'seeded' })).toThrow('left over: {"shot":[2]}');
    expect(scripted({ short: [6] })).toThrow('rolls.short: is not a roll; they are');
  });

  test("leave the rest to the game's dice, to a face, or to be asked", () => {
    expect(applyScripted(engine, state, wholeTurn, { rest: 'seeded' })).toEqual(engine.applyActions(state, wholeTurn));
    const faces = ['lowest', 'highest'].map((rest) => shotIn(applyScripted(engine, state, [fire, pass], { rest })));
    expect(faces).toEqual([[1], [6]]);
    expect(asked(applyScripted(engine, state, wholeTurn, { shot: [2], rest: 'ask' }))).toEqual(['draw']);
  });
});

describe('the idle player', () => {
  test('answers what stands before an action, and before a scripted roll', () => {
    const after = applyScripted(engine, state, fire, { shot: [6] }, { idle: true });
    expect([shotIn(after), after.hands.blue, after.agenda]).toEqual([[6], ['brace'], state.agenda]);
    const load = { type: 'load', player: 'red', ship: 'wasp' };
    expect(applyScripted(engine, state, load, { rest: 'seeded' }, { idle: true }).picks.red).toEqual([load]);
  });

  test('does not hide a refusal', () => {
    const wrong = () => applyScripted(engine, state, { ...fire, ship: 'lark' }, [], { idle: true });
    expect(wrong).toThrow('You have no lark afloat.');
  });

  test('answers only the kinds that he is given, or plays on until a moment', () => {
    expect(asked(applyScripted(engine, state, fire, [3], { idle: ['reaction'] }))).toEqual(['orders']);
    expect(applyScripted(engine, state, [], { rest: 'seeded' }, { until: 'load' }).turn).toBe(2);
    expect(() => applyScripted(engine, state, [], { rest: 'seeded' }, { until: 'reaction' })).toThrow('never came');
    expect(() => applyScripted(engine, state, [], [], { until: 'noon' })).toThrow(
      'options.until: "noon" is not a kind',
    );
  });

  test('plays a whole game without a shot', () => {
    const types = [...autoplay(engine, state, { players: 'idle' })].map(({ action }) => action.type);
    expect(new Set(types)).toEqual(new Set(['pass', 'done']));
  });
});

test('only manual dice need no seed', () => {
  const match = createMatch(engine, { scenario: 'patrol', dice: 'manual' });
  expect(asked(importMatch(engine, match.export()).state)).toEqual(['draw']);
  expect(() => engine.createGame({ scenario: 'patrol' })).toThrow(
    "setup.seed: must be a string, unless dice is 'manual'",
  );
});
