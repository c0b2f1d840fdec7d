import { hostOdds } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { atSea } from '../../model/places.js';
import { battle, newTurn, signal, wind } from '../../testing/shortcuts.js';
import { inshore } from '../../testing/sketch.js';

const five = { ships: 5 };
const odds = (at, action) => engine.queries.oddsOf(at.view(action.player), action);
const summaries = (at, type) => at.offers(type).map((action) => odds(at, action).map(({ summary }) => summary));
const table = (results, keyOf) => Object.fromEntries(results.map((it) => [keyOf(it), it.probability.toFixed(6)]));
const meanOf = (results, keyOf) => results.reduce((sum, it) => sum + keyOf(it) * it.probability, 0);

// Two dice show 8 or more 15 times in 36, and 5 or more 30 times.
test('§14.0 §14.6 each place to search next has the odds of each block there', () => {
  const [sea, off] = [atSea('0410'), inshore('bantry-bay')];
  const blocks = { 'frigate-1': [sea], 'fog-1': [sea], channel: [off, five], brest: [off, five] };
  expect(
    summaries(wind('westerlies', 'british', { blocks }).act('done'), 'searchNext')
      .flat()
      .sort(),
  ).toEqual(['42% to succeed with Frigate 1', '83% to succeed with the Channel Fleet']);
});

test("§14.7 the North Sea Fleet's search has its odds, with no bonus for the narrows", () => {
  const blocks = { 'north-sea': [{ kind: 'northSea' }, five], brest: [atSea('1403'), five] };
  expect(summaries(wind('westerlies', 'british', { blocks }), 'patrol')).toEqual([
    ['42% to succeed with the North Sea Fleet'],
  ]);
});

test('§14.0 §14.7 where the North Sea Fleet searches beside a block, both have their odds, and the Allies are shown neither', () => {
  const [narrows, sea] = [atSea('1403'), atSea('0410')];
  const blocks = {
    'north-sea': [{ kind: 'northSea' }, five],
    'frigate-1': [narrows],
    'frigate-2': [sea],
    'fog-1': [narrows],
    'fog-2': [sea],
  };
  const at = wind('westerlies', 'british', { blocks }).first('patrol').act('done');
  const searchers = summaries(at, 'searchNext').map((all) => all.map((it) => it.replace(/.* with /, '')).sort());
  expect(searchers).toEqual([['Frigate 2'], ['Frigate 1', 'the North Sea Fleet']]);
  expect([at.view('allied').sweeps, at.view(null).sweeps]).toEqual([[], []]);
});

test("§17.8.6 §18.1 the odds of an admiral's choice are those of playing it out, and keep the enemy's line hidden", () => {
  const at = signal(battle(five, { ships: 5, admirals: ['ganteaume'] }), 'admirals-wake', 'edge-away');
  const choice = at.offers('chooseCombat').find(({ combat }) => combat === 'hotAction');
  const pointsOf = ({ events }) => events.find(({ type, side }) => type === 'fired' && side === 'british').points;
  const played = hostOdds(engine, at.state, choice, pointsOf);
  const [{ results, summary }] = odds(at, choice);
  expect(table(results, ({ params }) => params.points)).toEqual(table(played.results, ({ value }) => value));
  expect(summary).toMatch(/^Hot Action: [\d.]+ dealt on average$/i);
});

test("§17.7 the bonus die against Full Sail is one die more, beside the enemy's fire", () => {
  const at = signal(battle(five, five), 'form-line', 'form-line', ['allied']);
  const [taken, declined] = at.offers('fireHigh').map((action) => odds(at, action)[0]);
  expect([taken, declined].map(({ workings }) => workings[0].dice.count)).toEqual([3, 2]);
  const mean = meanOf(declined.results, ({ params }) => params.points).toFixed(1);
  expect(declined.summary).toMatch(new RegExp(`: ${mean} dealt, [\\d.]+ taken on average$`));
});

test('§5.10 the odds of the rockets are the faces that burn a ship', () => {
  const orders = [{ id: 'rockets', due: 9, shown: false, met: false }];
  const at = newTurn({ blocks: { channel: [inshore('brest'), five] }, ports: { brest: { ships: 3 } }, orders });
  const [bombard] = at.offers('bombard');
  const { wrecks } = engine.pack.admiralty.list.find(({ id }) => id === 'rockets').task;
  const [{ results }] = odds(at, bombard);
  expect(meanOf(results, ({ params }) => Number(params.success))).toBeCloseTo(
    wrecks.filter((count) => count > 0).length / 6,
  );
});
