import { checkConformance, checkDamagedInput } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from './game.js';
import { designScenario } from './pack/scenarios/design.js';
import { positions } from './testing/index.js';

const THREE_SHIPS = 'president-and-congress-v-belvidera';
const settings = { turnLimit: 10, checkEvery: 60 };

/** Four ships in one another's way, so that random play reaches close action. */
const scrum = designScenario({
  engagement: 'meeting',
  wind: 3,
  sides: [
    {
      ships: [
        { id: 'chesapeake', start: { x: 0, y: 0 }, heading: 3 },
        { id: 'congress', start: { x: 0, y: 1 }, heading: 4 },
      ],
    },
    {
      ships: [
        { id: 'insurgente', start: { x: 1, y: 0 }, heading: 1 },
        { id: 'vengeance', start: { x: 1, y: -1 }, heading: 1 },
      ],
    },
  ],
});

test('every scenario keeps the contract', () => {
  const { games, finished } = checkConformance(engine, { ...settings, styles: ['random'] });
  expect([games, finished]).toEqual([11, 11]);
});

test.each([
  { bidding: true },
  { bidding: { method: 'open' } },
  { fractionalRelativity: true },
  { zeroRelativity: true, combinedRatings: true },
] as const)('the options %o keep the contract', (options) => {
  const scenarios = ['chesapeake-v-shannon', THREE_SHIPS];
  expect(checkConformance(engine, { ...settings, turnLimit: 5, scenarios, options, styles: ['random'] }).finished).toBe(
    2,
  );
});

test('so do the computer, the stubborn styles and manual dice', () => {
  const scenarios = ['constitution-v-java', scrum];
  expect(checkConformance(engine, { ...settings, scenarios, styles: ['computer', 'first', 'last'] }).finished).toBe(6);
  expect(
    checkConformance(engine, { ...settings, turnLimit: 4, scenarios, styles: ['random'], dice: 'manual' }).finished,
  ).toBe(2);
});

test('so does close action', () => {
  // Random play does not always come to grips, so the games run until some have.
  const met = new Set<string>();
  const wanted = ['grapple', 'board', 'passingSide'];
  for (let turnLimit = 2; turnLimit <= 12 && !wanted.every((type) => met.has(type)); turnLimit += 2) {
    const { actions } = checkConformance(engine, {
      ...settings,
      turnLimit,
      scenarios: [scrum],
      styles: ['random'],
      seeds: turnLimit,
    });
    for (const type of Object.keys(actions)) met.add(type);
  }
  expect([...met]).toEqual(expect.arrayContaining(wanted));
});

test('so do generated positions', () => {
  const { games, finished } = checkConformance(engine, {
    checkEvery: 30,
    from: positions({ turn: 3, turnLimit: 3 }),

    styles: ['random'],
  });
  expect([games, finished]).toEqual([20, 20]);
});

test('damaged saves, actions and packs are refused or playable', () => {
  const { refused, playable } = checkDamagedInput(engine, {
    setup: { scenario: scrum, seed: 'damage', turnLimit: 6 },
    trials: 100,
  });
  expect(refused + playable).toBe(210);
});
