// Each documented function, with one argument at a time replaced by junk.

import * as core from 'age-of-sail/core';
import { capitalised, quoted } from 'age-of-sail/core/authoring';
import * as testing from 'age-of-sail/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';

const cycle = {};
cycle.self = cycle;
const JUNK = [
  undefined,
  null,
  Number.NaN,
  -1,
  1n,
  'junk',
  Symbol('junk'),
  [],
  [null],
  {},
  { type: 'junk' },
  cycle,
  () => 0,
];

describe.each(Object.keys(GAMES))('%s', async (id) => {
  const { engine, scenario } = await GAMES[id].load();
  const setup = { scenario, seed: 'junk', turnLimit: 1 };
  const { state, actions } = testing.playUntil(engine, engine.createGame(setup), (now) => {
    const [{ player }] = engine.pendingDecisions(now);
    return engine.viewFor(now, player).events.length > 0 && engine.legalActions(now, player).length > 1;
  });
  const [{ player }] = engine.pendingDecisions(state);
  const view = engine.viewFor(state, player);
  const legal = engine.legalActions(state, player);
  const match = core.createMatch(engine, setup).play(...actions);
  const effort = { maxOutcomes: 1, samples: 1 };
  const sampling = (arbitrary) => (on, constraints) => fc.sample(arbitrary(on, constraints), { numRuns: 1, seed: 1 });
  const CALLS = {
    createEngine: [engine.createEngine, engine.pack],
    createGame: [engine.createGame, setup],
    applyAction: [engine.applyAction, state, legal[0]],
    applyActions: [engine.applyActions, state, [legal[0]]],
    concede: [engine.concede, state, player],
    checkAction: [engine.checkAction, state, legal[0]],
    pendingDecisions: [engine.pendingDecisions, state],
    legalActions: [engine.legalActions, state, player],
    viewFor: [engine.viewFor, state, player],
    outcome: [engine.outcome, state],
    saveGame: [engine.saveGame, state],
    loadGame: [engine.loadGame, engine.saveGame(state)],
    describeAction: [engine.describeAction, view, legal[0]],
    describeEvent: [engine.describeEvent, view, view.events[0]],
    suggestAction: [engine.suggestAction, view, legal, 'seed'],
    hasOpenOdds: [engine.hasOpenOdds, view, legal[0]],
    createMatch: [core.createMatch, engine, setup],
    resumeMatch: [core.resumeMatch, engine, state],
    importMatch: [core.importMatch, engine, match.export(), {}],
    auditMatch: [core.auditMatch, match],
    'match.play': [match.play, legal[0]],
    'match.concede': [match.concede, player],
    'match.canUndo': [match.canUndo, player],
    'match.canRedo': [match.canRedo, player],
    'match.stateAt': [match.stateAt, 0],
    'match.log': [match.log, player],
    autoplay: [(...given) => core.autoplay(...given).next(), engine, state, {}],
    oddsFor: [core.oddsFor, engine, state, legal[0], () => 0, effort],
    hostOdds: [core.hostOdds, engine, state, legal[0], () => 0, effort],
    overridePack: [core.overridePack, engine.pack, { id: 'mine' }],
    reconstructedParts: [core.reconstructedParts, engine.pack],
    parseJson: [core.parseJson, '{}'],
    'createRandom.below': [(seed, count) => core.createRandom(seed).below(count), 'seed', 6],
    'createRandom.pick': [core.createRandom('seed').pick, [1]],
    applyScripted: [testing.applyScripted, engine, state, [], []],
    scriptedDice: [testing.scriptedDice, []],
    playUntil: [(on, from, options) => testing.playUntil(on, from, () => true, options), engine, state, {}],
    legalMoves: [sampling(testing.legalMoves), engine, { maxSteps: 2 }],
  };

  test.each(Object.entries(CALLS))('%s answers junk with one of the two errors, if any', (name, [call, ...good]) => {
    call(...good);
    const others = [];
    for (const index of good.keys()) {
      for (const junk of JUNK) {
        try {
          call(...good.with(index, junk));
        } catch (error) {
          if (error instanceof core.InvalidDataError || error instanceof core.IllegalActionError) continue;
          // A script that does not fit the game is a failed test, not a wrong argument.
          if (name === 'applyScripted' && error.message.startsWith('The script')) continue;
          others.push(`argument ${index}, ${quoted(junk)}: ${error}`);
        }
      }
    }
    expect(others).toEqual([]);
  });

  test.each([
    { scenarios: fc.constant(setup.scenario) },
    { scenarios: setup.scenario },
    { scenarios: [] },
    { maxSteps: Number.NaN },
    { players: 'Computer' },
  ])('a search is refused rather than begun with the setting %#', (settings) => {
    for (const search of [testing.legalMoves, testing.reachableStates, testing.wholeGames, testing.checkConformance])
      expect(() => search(engine, settings)).toThrow(core.InvalidDataError);
  });

  test('a seat in other letter case is refused by name', () => {
    const seat = capitalised(player);
    for (const call of [
      () => engine.legalActions(state, seat),
      () => engine.viewFor(state, seat),
      () => engine.applyAction(state, { ...legal[0], player: seat }),
      () => engine.concede(state, seat),
      () => match.canUndo(seat),
      () => match.log(seat),
      () => core.autoplay(engine, state, { players: { [seat]: 'computer' } }).next(),
    ])
      expect(call).toThrow(`"${seat}"`);
  });
});
