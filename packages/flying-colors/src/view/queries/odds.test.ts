import { hostOdds } from '@age-of-sail/core';
import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine, oddsOf, workingOf } from '../../index.js';
import { position } from '../../testing/index.js';

const viewOf = (state) => engine.viewFor(state, 'british');
const offers = (state, type) => engine.legalActions(state, 'british').filter((action) => action.type === type);
const table = (results, keyOf) =>
  Object.fromEntries(results.map((it) => [JSON.stringify(keyOf(it)), it.probability.toFixed(6)]));
const alongside = {
  ships: [
    { id: 'victory', at: { q: 0, r: 0 }, heading: 1 },
    { id: 'redoutable', at: { q: 1, r: 0 }, heading: 1 },
  ],
  links: [{ ships: ['victory', 'redoutable'], kind: 'grappled' }],
};
const astern = {
  ships: [
    { id: 'victory', at: { q: 0, r: 0 }, heading: 1 },
    { id: 'redoutable', at: { q: 3, r: 0 }, heading: 3 },
  ],
};

test.each([
  ['alongside', alongside, false],
  ['from astern', astern, true],
])('§3.7.7 the odds of each aim %s are those of playing it out', (_, layout, mayRake) => {
  const state = position({ ...layout, at: 'aim' });
  expect(offers(state, 'shoot').some(({ rake }) => rake)).toBe(mayRake);
  for (const shot of offers(state, 'shoot')) {
    const played = hostOdds(engine, state, shot, ({ events }) => events.find(({ type }) => type === 'fired').hits);
    const [{ results }] = oddsOf(viewOf(state), shot);
    expect(table(results, ({ params }) => params.hits)).toEqual(table(played.results, ({ value }) => value));
  }
});

test('§3.8.1 a boarding shows its strengths and odds beforehand, and whose dice were whose afterwards', () => {
  const state = position({ ...alongside, at: 'melee' });
  const [board] = offers(state, 'board');
  const boarded = ({ events }) => events.find(({ type }) => type === 'boarded');
  const [{ results, summary }] = oddsOf(viewOf(state), board);
  // Of the 1,000 falls of two d10 against one, 165 are lower and 55 are equal.
  expect(table(results, ({ params }) => params.lead)).toEqual({ '-1': '0.165000', 0: '0.055000', 1: '0.780000' });
  const event = boarded(engine.applyAction(state, board));
  expect([event.attack.dice.length, event.defence.dice.length]).toEqual([2, 1]);
  expect(summary).toContain(`at ${event.attackStrength} to ${event.defenceStrength}`);
  expect(workingOf(viewOf(state), event).map(({ owner }) => owner)).toEqual(['Victory', 'Redoutable']);
});

test('§3.7.9 a shot between grappled ships is told as point-blank, with the cell that was read', () => {
  const state = position({ ...alongside, at: 'aim' });
  const after = applyScripted(engine, state, offers(state, 'shoot')[0], { broadside: [5], rest: 'seeded' });
  const event = after.events.find(({ type }) => type === 'fired');
  expect(engine.describeEvent(viewOf(after), event)).toContain('hull, point-blank, with');
  const [firepower, roll] = workingOf(viewOf(after), event);
  expect([firepower.terms[0].value, firepower.total]).toEqual([event.firepower.base, event.firepower.total]);
  const cell = engine.pack.hitsOnLargeShips.hull[firepower.total + 1][event.roll.total];
  expect(roll.readings[0]).toContain(`firepower ${firepower.total} and roll ${event.roll.total} read ${cell}.`);
});
