import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

const source = { kind: 'reconstructed', note: 'For this test.' } as const;
/** Six net hits at range 8, and then the damage dice. */
const hit = (layout: Setting, aim = 'low', dice = [3, 3, 3]) =>
  atTheGuns(layout)
    .act('fire', { ...BROADSIDE, aim })
    .roll({ attack: times(6, 6), defense: times(4, 1), damage: dice });
const both = (shot) => ({ loads: { starboardFore: shot, starboardAft: shot } });
const damage = (layout: Setting, aim?: string) => {
  const [{ rigging, hull, crew }] = hit({ damage: [3, 3, 1], ...layout }, aim).events('attackResolved');
  return [rigging, hull, crew];
};
const fire = (layout: Setting = {}, order = {}) => atTheGuns(layout).act('fire', { ...BROADSIDE, ...order });

describe('the tables', () => {
  const damageEffects = {
    source,
    columns: [
      { from: 1, headerFireDice: 0, footerFireDice: 0 },
      { from: 6, headerFireDice: 2, footerFireDice: 1 },
      { from: 7, headerFireDice: 0, footerFireDice: 0 },
    ],
    rows: [
      {
        from: 5,
        cells: [
          [1, 0, 0],
          [2, 0, 0],
          [3, 0, 0],
        ],
      },
      {
        from: 11,
        cells: [
          [4, 0, 0],
          [5, 0, 0],
          [6, 0, 0],
        ],
      },
    ],
  };

  test.each([
    [[1, 1, 1], 8],
    [[4, 4, 4], 8],
    [[4, 4, 5], 5],
  ])('§11.4.8 damage is read by net hits and modified total: %o leaves %i rigging', (dice, rigging) => {
    expect(hit({ pack: { damageEffects } }, 'low', dice).ship('bold').rigging).toBe(rigging);
  });

  test.each([
    ['handy', 2, 1],
    ['handy', 3, 2],
    ['fair', 3, 1],
    ['fair', 4, 2],
    ['unfit', 4, 1],
    ['unfit', 5, 2],
  ])(
    "§11.4.11 the morale table reads the odd die with the defender's morale: %s and %i check with %i dice",
    (morale, odd, dice) => {
      const moraleEffects = {
        source,
        columns: [{ from: 1 }, { from: 6 }],
        rows: [
          { from: 1, cells: [0, 1] },
          { from: 4, cells: [0, 2] },
        ],
      };
      const table = hit({ pack: { moraleEffects }, bold: { morale } }, 'low', [6, 1, odd]).roll({
        morale: times(dice, 6),
      });
      expect([table.results('morale').length, table.asked]).toEqual([dice, 'american load']);
    },
  );
});

describe('adjustments', () => {
  test('§11.4.9 fighting sail halves the rigging hits of high fire only', () => {
    const bold = { sail: 'fighting' } as const;
    expect([damage({}, 'high'), damage({ bold }, 'high'), damage({ bold }, 'low')]).toEqual([
      [3, 3, 1],
      [2, 3, 1],
      [3, 3, 1],
    ]);
  });

  test('§11.4.9 chain shot adds a rigging hit when aimed high, after halving, and never harms the hull', () => {
    const alert = both('chain');
    expect([
      damage({ alert }, 'high'),
      damage({ alert, bold: { sail: 'fighting' } }, 'high'),
      damage({ alert }, 'low'),
    ]).toEqual([
      [4, 0, 1],
      [3, 0, 1],
      [3, 0, 1],
    ]);
  });

  test('§11.4.9 §11.8 a low stern rake does half as many hull hits again, rounded up; a bow rake does not', () => {
    expect([
      damage({ bold: { heading: 3 } }),
      damage({ bold: { heading: 7 } }),
      damage({ bold: { heading: 3 } }, 'high'),
    ]).toEqual([
      [3, 5, 1],
      [3, 3, 1],
      [3, 3, 1],
    ]);
  });
});

describe('attack and defense', () => {
  test.each([
    ['handy', 'high', 1, 2],
    ['fair', 'high', 1, 1],
    ['unfit', 'high', 1, 0],
    ['handy', 'low', 1, -2],
    ['fair', 'low', 1, -1],
    ['unfit', 'low', 3, -1],
    ['unfit', 'low', 7, 1],
    ['handy', 'high', 8, 3],
  ])(
    '§11.4.8 a %s crew aiming %s to starboard, wind toward %i, has %i on the three dice',
    (morale, aim, wind, modifier) => {
      const table = fire({ alert: { morale }, wind }, { aim }).roll({
        attack: times(6, 6),
        defense: times(4, 1),
        damage: [2, 3, 5],
      });
      expect(table.results('damage')).toEqual([10 + modifier]);
    },
  );
});
