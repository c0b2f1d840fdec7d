import { expect, test } from 'vitest';
import { battle, encounter } from '../../testing/shortcuts.js';

test.each([
  [6, 6, 0, 0, 4],
  [6, 6, 3, -1, 5],
  [6, 6, 3, 0, 5],
  [6, 6, 3, 1, 6],
  [1, 1, -3, 0, 1],
])(
  '§17.5 dice of %i and %i, with %i from windward and then %i from leeward, allow %i rounds',
  (a, b, windward, leeward, rounds) => {
    const at = encounter({ ships: 1, admirals: ['nelson'] }, { ships: 1, admirals: ['ganteaume'] })
      .roll({ weatherGauge: [a, b] })
      .first('takeGauge')
      .act('engage');
    expect(at.refusal('adjustDay', { by: 2 })).toBe('BAD_ADJUSTMENT');
    at.act('adjustDay', { player: 'british', by: windward }).act('adjustDay', { player: 'allied', by: leeward });
    expect(at.last('dayMeasured').rounds).toBe(rounds);
  },
);
const one = { ships: 1 };

test('§17.5 the day is read from the bare gauge dice, with the season', () => {
  const day = (date: number) => battle(one, one, { date }).last('dayMeasured');
  expect([day(1), day(10)]).toMatchObject([
    {
      rounds: 2,
      roll: { dice: [6, 1], modifiers: [{ id: 'modifier.winter', reason: 'winter', value: -1 }], total: 6 },
    },
    { rounds: 3, roll: { modifiers: [], total: 7 } },
  ]);
});
