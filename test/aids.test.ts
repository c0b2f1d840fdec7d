// The player aids, which every game has under the same names.
import { engine as campaign } from 'age-of-sail/1805-sea-of-glory';
import { engine as duel } from 'age-of-sail/captains-sea';
import { autoplay, createMatch, nameOf } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { engine as wars } from 'age-of-sail/sovereign-seas';
import { catalogue } from 'age-of-sail/sovereign-seas/text/ja';
import { describe, expect, test } from 'vitest';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe.each([
  [fleets.game, fleets, { scenario: 'cape-ortugal', turnLimit: 5 }],
  [duel.game, duel, { scenario: 'chesapeake-v-shannon', turnLimit: 6 }],
  [wars.game, wars, { scenario: 'seven-years-war', turnLimit: 1 }],
  [campaign.game, campaign, { scenario: 'campaign', turnLimit: 3 }],
])('%s', (_, engine, setup) => {
  const { queries } = engine;
  let match = createMatch(engine, { ...setup, seed: 'aids' });
  const states = [match.state];
  for (const { action } of autoplay(engine, match.state, { players: 'computer' })) {
    match = match.play(action);
    states.push(match.state);
  }
  const [seat] = match.state.players;
  const last = engine.viewFor(match.state, seat);
  const history = match.log(seat).map(({ event }) => event);

  test('every roll in the log has a working that adds up, with a rule for each term', () => {
    const workings = history.flatMap((event, nth) => {
      const found = queries.workingOf(last, event, history.slice(Math.max(0, nth - 20), nth));
      if (JSON.stringify(event).includes('"die":"d')) expect(found.length).toBeGreaterThan(0);
      return found;
    });
    expect(workings.length).toBeGreaterThan(5);
    for (const { dice, terms, total } of workings) {
      if (total !== null) expect(sum([...(dice?.faces ?? []), ...terms.map(({ value }) => value)])).toBe(total);
      for (const { rule } of terms) expect(rule).toMatch(/^\d/);
    }
  });

  test("the parts of each score add up to the outcome's, and no condition is left open", () => {
    const { scores, conditions, isPartial } = queries.scoreSheet(last, history);
    expect(
      Object.fromEntries(scores.map(({ player, parts }) => [player, sum(parts.map(({ value }) => value))])),
    ).toEqual(match.state.outcome.scores);
    expect([isPartial, conditions.filter(({ status }) => status === 'open')]).toEqual([false, []]);
  });

  test('an order for many begins with an offer, and odds add up to 1', () => {
    for (const state of states.filter((_state, step) => step % 3 === 0 && step < states.length - 1)) {
      const [{ player }] = engine.pendingDecisions(state);
      const [view, legal] = [engine.viewFor(state, player), engine.legalActions(state, player)];
      for (const { actions } of queries.ordersForMany(view, legal))
        expect(engine.checkAction(state, actions[0])).toBeNull();
      for (const { results } of legal.slice(0, 4).flatMap((action) => queries.oddsOf(view, action)))
        expect(sum(results.map(({ probability }) => probability))).toBeCloseTo(1);
    }
  });

  test('the log by steps leads to the states that showed it, and with secrets has what either seat saw', () => {
    const steps = match.logSteps(seat);
    expect(steps.flatMap(({ lines }) => lines)).toEqual(match.log(seat));
    for (const { step, lines } of steps.slice(0, 30))
      expect(engine.viewFor(states[step], seat).events).toEqual(lines.map(({ event }) => event));
    const textsOf = (all) => all.flatMap(({ lines }) => lines.map(({ text }) => text));
    const whole = new Set(textsOf(match.logSteps(null, { secrets: true })));
    const open = new Set(textsOf(match.logSteps(null)));
    for (const player of match.state.players)
      expect(textsOf(match.logSteps(player)).filter((text) => !whole.has(text) && !open.has(text))).toEqual([]);
  });
});

test("nameOf gives a name in the engine's language, with or without a view", () => {
  expect([wars, wars.withText(catalogue)].map((engine) => nameOf(engine, null, 'port', 'brest'))).toEqual([
    'Brest',
    'ブレスト',
  ]);
});
