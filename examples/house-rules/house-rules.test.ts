import * as seaOfGlory from 'age-of-sail/1805-sea-of-glory/testing';
import { oddsFor } from 'age-of-sail/core';
import { applyScripted, checkConformance } from 'age-of-sail/core/testing';
import { engine as stock } from 'age-of-sail/flying-colors';
import * as flyingColors from 'age-of-sail/flying-colors/testing';
import * as sovereignSeas from 'age-of-sail/sovereign-seas/testing';
import { describe, expect, test } from 'vitest';
import { britishAimLow } from './british-aim-low.js';
import { copperBottoms } from './copper-bottoms.js';
import { evenSeamanship } from './even-seamanship.js';
import { naturalNine } from './natural-nine.js';

const aiming = (engine) =>
  flyingColors.position({ at: 'aim', ships: [{ id: 'victory' }, { id: 'redoutable' }] }, engine);
const shotIn = (engine, state, aim) => engine.legalActions(state, 'british').find((it) => it.aim === aim);
const isBurning = ({ ships }) => ships.find(({ id }) => id === 'redoutable').onFire;
const eventOf = (state, type) => state.events.find((event) => event.type === type);

describe('a natural 9', () => {
  const shoot = (engine, face) => {
    const state = aiming(engine);
    return applyScripted(engine, state, shotIn(engine, state, 'hull'), { broadside: [face], rest: 'highest' });
  };

  test('starts a fire, where an 8 and the printed rules do not', () => {
    expect([shoot(naturalNine, 9), shoot(naturalNine, 8), shoot(stock, 9)].map(isBurning)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('shows in the odds', () => {
    const chance = (engine) => {
      const state = aiming(engine);
      const { results } = oddsFor(engine, state, shotIn(engine, state, 'hull'), isBurning);
      return results.find(({ value }) => value)?.probability ?? 0;
    };
    expect(chance(naturalNine) - chance(stock)).toBeGreaterThan(0.05);
  });

  test('makes saves that the stock engine refuses by name', () => {
    expect(() => stock.loadGame(naturalNine.saveGame(aiming(naturalNine)))).toThrow(/"natural-nine"/);
  });
});

test('a forbidden order is not offered, and is refused in the words of the house rule', () => {
  const state = aiming(britishAimLow);
  expect(shotIn(britishAimLow, state, 'rigging')).toBeUndefined();
  expect(britishAimLow.checkAction(state, shotIn(stock, aiming(stock), 'rigging'))).toMatchObject({
    code: 'HOUSE_RULE',
    message: expect.stringContaining('British gunners aim low.'),
  });
});

test("England's seamanship is worth 1", () => {
  const ships = [{ id: 'england-namur' }, { id: 'france-thesee' }];
  const state = sovereignSeas.position({ at: 'weatherGauge', ships, dice: 'manual' }, evenSeamanship);
  const after = applyScripted(evenSeamanship, state, [], { weatherGauge: [2, 4] });
  expect(eventOf(after, 'gaugeRolled').roll.total).toBe(3);
});

test('copper bottoms add 1 to the British roll alone', () => {
  const layout = { at: 'weatherGauge', ships: [{ id: 'gb-victory' }, { id: 'fr-bucentaure' }], dice: 'manual' };
  const rolled = (engine) => applyScripted(engine, seaOfGlory.position(layout, engine), [], { weatherGauge: [3, 3] });
  const { british, allied } = eventOf(rolled(copperBottoms), 'gaugeRolled');
  const added = ({ modifiers }) =>
    modifiers.filter(({ reason }) => reason === 'copper bottoms').map(({ value }) => value);
  expect([added(british), added(allied)]).toEqual([[1], []]);
});

test.each([
  ['natural-nine', naturalNine, flyingColors, 'aim'],
  ['british-aim-low', britishAimLow, flyingColors, 'aim'],
  ['even-seamanship', evenSeamanship, sovereignSeas, 'weatherGauge'],
  ['copper-bottoms', copperBottoms, seaOfGlory, 'weatherGauge'],
])('%s keeps the nine promises', (_id, engine, { positions }, at) => {
  expect(checkConformance(engine, { from: positions({ engine, at }), samples: 6, maxSteps: 20 }).games).toBe(6);
});
