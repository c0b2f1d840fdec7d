import { checkConformance, checkDamagedInput } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from './game.js';
import { positions } from './testing/index.js';
import { ALL_OPTIONS, scrum } from './testing/scrum.js';

const quick = { styles: ['random'], checkEvery: 400 } as const;

test('every scenario keeps the contract, with no options and with all', () => {
  expect(checkConformance(engine, { ...quick, maxSteps: 100 }).games).toBe(19);
  expect(checkConformance(engine, { ...quick, maxSteps: 100, options: ALL_OPTIONS }).games).toBe(19);
});

test.each(engine.optionalRules.map(({ id }) => id))('so does the option %s', (id) => {
  const report = checkConformance(engine, {
    ...quick,
    scenarios: [scrum, 'bec-du-raz'],
    turnLimit: 2,
    options: { [id]: true },
  });
  expect(report.finished).toBe(2);
});

test('so do the computer, the stubborn styles and manual dice', () => {
  const scenarios = [scrum, 'goza-de-candia'];
  const settings = { ...quick, scenarios, turnLimit: 2, options: { ...ALL_OPTIONS, suddenBreakChecks: false } };
  expect(checkConformance(engine, { ...settings, styles: ['computer', 'first', 'last'] }).finished).toBe(6);
  expect(checkConformance(engine, { ...settings, dice: 'manual' }).finished).toBe(2);
});

test('damaged saves, actions and packs are refused or playable', () => {
  const { refused, playable } = checkDamagedInput(engine, {
    setup: { scenario: scrum, seed: 'damage', options: ALL_OPTIONS },
    trials: 60,
  });
  expect(refused + playable).toBe(126);
  expect(Math.min(refused, playable)).toBeGreaterThan(0);
});

test('so does play from generated positions', () => {
  const report = checkConformance(engine, { from: positions(), samples: 60, maxSteps: 40, checkEvery: 60 });
  expect([report.games, report.steps > 1200]).toEqual([60, true]);
});
