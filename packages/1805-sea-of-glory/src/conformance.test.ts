import { checkConformance, checkDamagedInput } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from './index.js';
import { positions } from './testing/index.js';

test('whole games of both scenarios keep the contract', () => {
  expect(checkConformance(engine, { checkEvery: 250 }).finished).toBe(6);
});

test('so do the computer’s games, with objectives played open', () => {
  const report = checkConformance(engine, {
    styles: ['computer'],
    options: { openObjectives: true },
    checkEvery: 150,
  });
  expect(report.finished).toBe(2);
});

test('so do games from generated positions', () => {
  const report = checkConformance(engine, { from: positions(), samples: 60, maxSteps: 15 });
  expect([report.games, Object.keys(report.decisions).length > 25]).toEqual([60, true]);
});

test('so do games with manual dice', () => {
  const report = checkConformance(engine, { styles: ['random'], dice: 'manual', turnLimit: 2, checkEvery: 60 });
  expect([report.finished, Math.sign(report.actions.rollDie ?? 0)]).toEqual([2, 1]);
});

test.each(['campaign', 'trafalgar'])('damaged saves, packs and actions of %s are refused or playable', (scenario) => {
  const { refused, playable } = checkDamagedInput(engine, { setup: { scenario, seed: 'damage' }, trials: 80 });
  expect(refused).toBeGreaterThan(playable);
});
