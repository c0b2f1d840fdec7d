import { describe, expect, test } from 'vitest';
import { createMatch, hostOdds, InvalidDataError, importMatch } from '../index.js';
import { engine } from '../sample/engine.js';
import { position, positions } from '../sample/layouts.js';
import { fire, loading, pass, setup, withFrames } from '../sample/play.js';
import { applyScripted, checkConformance } from '../testing/index.js';

const housed = (hooks, on = engine) => on.withRules({ id: 'ours', version: 1, ...hooks });
const ships = [
  { id: 'wasp', loaded: true },
  { id: 'lark', side: 'blue' },
];
const shot = (on, rolls) => applyScripted(on, position({ ships }, on), fire, rolls);
const told = (on, state) => state.events.map((event) => on.describeEvent(on.viewFor(state, null), event));

const veterans = housed({
  rolls: { shot: ({ params }) => params.ship === 'wasp' && { add: [{ reason: '{old} hands', value: 2 }] } },
});
const splinters = housed({
  after: {
    fired({ target, roll }, game) {
      if (roll.dice[0] !== 1 || game.state.ships.find(({ id }) => id === target).hull < 2) return;
      if (!game.roll({ label: 'splinters', die: 'd6', atLeast: 5 }).made) return;
      game.say('Splinters fly.');
      game.apply({ op: 'hit', ship: target, by: 1 });
    },
  },
});
const truce = housed({ forbid: ({ type }, { turn }) => type === 'fire' && turn === 1 && 'No fire on turn 1.' });

describe('a house rule', () => {
  test("changes a roll's modifiers, in play and in the odds", () => {
    expect(told(veterans, shot(veterans, [4]))).toEqual(['The wasp rolls 4, +2 {old} hands = 6: 3 on lark.']);
    const { results } = hostOdds(veterans, position({ ships }, veterans), fire, (state) => state.ships[1].hull);
    expect(results[0]).toEqual({ value: 1, probability: 0.5 });
    const dry = housed({ rolls: { shot: () => ({ drop: ['modifier.dampPowder'] }) } });
    const damp = position({ ships, options: { dampPowder: true } }, dry);
    expect(applyScripted(dry, damp, fire, [4]).events[0].roll.total).toBe(4);
  });

  test('moves a threshold, but only one that the roll has', () => {
    const rolls = { shot: ({ atLeast }) => ({ atLeast: (atLeast ?? 0) - 1 }) };
    const run = (game, { ship, target }) => {
      const roll = game.roll({ id: 'shot', params: { ship }, die: 'd6', atLeast: 5 });
      game.emit({ type: 'fired', rule: '3.3', ship, target, roll, hits: 0 });
    };
    expect(shot(housed({ rolls }, withFrames({ shot: () => ({ run }) })), [4]).events[0].roll.atLeast).toBe(4);
    expect(() => shot(housed({ rolls }), [4])).toThrow(
      'the house rule "ours" failed on the roll shot: it has no atLeast',
    );
  });

  test('follows an event with a roll, a sentence and an effect', () => {
    const after = shot(splinters, { shot: [1], houseRule: [5] });
    expect(told(splinters, after).slice(1)).toEqual([
      'House rule: the roll for splinters is 5, needing 5 or more.',
      'Splinters fly.',
    ]);
    expect([after.ships[1].hull, shot(splinters, { shot: [1], houseRule: [4] }).ships[1].hull]).toEqual([3, 4]);
  });

  test('forbids an offer, but never the last answer', () => {
    const state = position({ ships }, truce);
    expect(truce.legalActions(state, 'red')).toEqual([{ ...pass, player: 'red' }]);
    expect(truce.checkAction(state, fire)).toMatchObject({ code: 'HOUSE_RULE', message: 'No fire on turn 1.' });
    expect(truce.checkAction(state, { ...fire, ship: 'lark' }).code).toBe('UNKNOWN_SHIP');
    const never = housed({ forbid: () => 'Never.' });
    expect(never.legalActions(position({ ships }, never), 'red')).toHaveLength(2);
  });

  test.each([veterans, splinters, truce])('keeps the nine promises: %#', (on) => {
    expect(checkConformance(on, { from: positions({ engine: on }), samples: 12 }).finished).toBe(12);
    expect(checkConformance(on, { dice: 'manual' }).finished).toBe(3);
  });
});

test('a game names its house rules, and opens only with them', () => {
  const match = createMatch(veterans, setup).play(...loading, fire, pass);
  const save = veterans.saveGame(match.state);
  expect(importMatch(veterans.withText({}).createEngine(engine.pack), match.export()).state).toEqual(match.state);
  const cause = 'the game was played with the house rules "ours" version 1, but this engine has no house rules';
  for (const open of [
    () => engine.loadGame(save),
    () => engine.outcome(match.state),
    () => importMatch(engine, match.export()),
  ])
    expect(open).toThrow(cause);
  expect(() => engine.withRules({ id: 'ours', version: 2 }).loadGame(save)).toThrow(
    'has the house rules "ours" version 2',
  );
  expect(() => veterans.outcome(engine.createGame(setup))).toThrow('was played with no house rules');
  expect(veterans.withRules({ id: 'more', version: 1 }).createGame(setup).houseRules).toHaveLength(2);
});

test.each([
  [{ after: { fired: () => JSON.parse('oops') } }, 'failed after fired'],
  [{ after: { fired: (_event, game) => game.apply({ op: 'sink' }) } }, 'failed after fired: effect.op'],
  [
    { after: { fired: (_event, game) => game.apply({ op: 'hit', ship: 'lark', by: 9 }) } },
    'left an impossible position',
  ],
  [
    { after: { fired: (_event, game) => game.say('a'), houseRule: (_event, game) => game.say('b') } },
    'failed after houseRule',
  ],
  [{ rolls: { shot: () => ({ add: [{ reason: 'luck', value: Number.NaN }] }) } }, 'failed on the roll shot'],
  [{ forbid: (_action, view) => view.events[0]?.type === 'fired' && view.nothing.here }, 'failed on pass'],
])('a hook that fails is named, and the game is unchanged: %#', (hooks, fault) => {
  const on = housed(hooks);
  const state = position({ ships }, on);
  const before = structuredClone(state);
  expect(() => on.applyAction(state, fire)).toThrow(`the house rule "ours" ${fault}`);
  expect(() => on.applyActions(state, [fire, { ...pass, player: 'red' }])).toThrow(InvalidDataError);
  expect(state).toStrictEqual(before);
});

test('a hook cannot change the game by writing to what it is given', () => {
  const vandal = housed({
    rolls: { shot: (_roll, seen) => void (seen.ships[0].hull = 0) },
    after: { fired: (event, game) => void (event.hits = game.state.ships[0].hull = 0) },
  });
  expect(shot(vandal, [6])).toMatchObject({ ships: [{ hull: 4 }, { hull: 1 }], events: [{ hits: 3 }] });
});

test('bad house rules are refused by their path', () => {
  expect(() => housed({ rolls: { short: () => null } })).toThrow('houseRules.rolls.short: is not one of');
  expect(() => housed({ after: { fried() {} } })).toThrow('houseRules.after.fried: is not a type of event');
  expect(() => housed({ forbid: true })).toThrow('houseRules.forbid: must be a function');
  expect(() => housed({}, veterans)).toThrow('houseRules.id: ');
});
