import { oddsFor } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE } from '../testing/shortcuts.js';

const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };

test('§11.4.5 §11.4.7 the odds that one die gets past one defense die are 1/2 of 2/3', () => {
  const { engine, state } = atTheGuns({
    alert: { tasks: { starboardForeGuns: 1 } },
    bold: { x: 1 },
    hands: { british: ['damp-powder'] },
  });
  const action = { type: 'fire', player: 'american', ...BROADSIDE, sections: 'fore' } as const;
  const odds = oddsFor(engine, state, action, (view) => view.ships[1].hitThisTurn, { maxOutcomes: 3000 });
  expect(odds?.method).toBe('exact');
  expect(odds?.results.find(({ value }) => value)?.probability).toBeCloseTo(1 / 3, 9);
});

test('§11.0 the odds of one section suppose that the other holds its fire', () => {
  const { engine, state } = atTheGuns({ alert: { tasks: { starboardForeGuns: 1, starboardAftGuns: 1 } } });
  const action = { type: 'fire', player: 'american', ...BROADSIDE, sections: 'fore' } as const;
  const odds = oddsFor(engine, state, action, (view) => view.smoke[0]?.smoke2, { maxOutcomes: 1, samples: 5 });
  expect(odds).toMatchObject({ assumesNoReaction: true, results: [{ value: 1 }] });
});

test("§11.0 odds are withheld while the enemy's declared shot is face down", () => {
  const table = atTheGuns({ bold: armed }).act('fire', reply);
  expect(table.engine.hasOpenOdds(table.view('american'), table.offers[0])).toBe(false);
});
