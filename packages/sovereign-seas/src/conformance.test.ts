import { checkConformance, checkDamagedInput } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { engine } from './game.js';
import { positions } from './testing/index.js';

const all = Object.fromEntries(engine.optionalRules.map(({ id }) => [id, true]));
const light = { checkEvery: 400 };

describe('the contract', () => {
  it.each(engine.scenarios.map(({ id }) => id))('holds through a whole random game of %s', (scenario) => {
    expect(checkConformance(engine, { ...light, scenarios: [scenario], styles: ['random'] }).finished).toBe(1);
  });

  it('holds for players who always take the first offer, the last, or the computer’s', () => {
    const report = checkConformance(engine, {
      ...light,
      scenarios: ['maritime-war'],
      styles: ['first', 'last', 'computer'],
      turnLimit: 2,
    });
    expect(report.finished).toBe(3);
  });

  it.each(engine.optionalRules.map(({ id }) => id))('holds with the option %s', (id) => {
    const late = ['revolution', 'russians', 'nelsonsYearOff'].includes(id);
    const scenario = late ? 'napoleonic-wars' : id === 'automaticVictory' ? 'long-campaign' : 'seven-years-war';
    const settings = { ...light, scenarios: [scenario], options: { [id]: true }, turnLimit: id === 'russians' ? 3 : 1 };
    expect(checkConformance(engine, { ...settings, styles: ['random'] }).finished).toBe(1);
  });

  it.each(['openPlay', 'simplifiedCombat'])('holds with every option but %s', (left) => {
    const options = { ...all, openPlay: left !== 'openPlay', simplifiedCombat: left !== 'simplifiedCombat' };
    expect(
      checkConformance(engine, { ...light, scenarios: ['short-campaign'], options, styles: ['random'], turnLimit: 10 })
        .finished,
    ).toBe(1);
  });

  it('holds from generated positions', () => {
    const report = checkConformance(engine, { from: positions(), samples: 60, maxSteps: 20 });
    expect([report.games, Object.keys(report.decisions).length > 15]).toEqual([60, true]);
  });

  it('holds with manual dice', () => {
    const report = checkConformance(engine, {
      ...light,
      scenarios: ['seven-years-war'],
      styles: ['computer'],
      dice: 'manual',
      turnLimit: 1,
    });
    expect(report.actions.rollDie).toBeGreaterThan(0);
    expect(report.actions.drawPiece).toBeGreaterThan(0);
  });

  it('refuses damaged input, or plays on with it', () => {
    const report = checkDamagedInput(engine, { setup: { scenario: 'seven-years-war', seed: 'damage' }, trials: 80 });
    expect(report.refused).toBeGreaterThan(report.playable);
  });
});
