import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

const source = { kind: 'reconstructed', note: 'For this test.' } as const;
/** Six net hits at range 8, and then the damage dice. */
const hit = (layout: Setting, aim = 'low', dice = [3, 3, 3]) =>
  atTheGuns(layout)
    .act('fire', { ...BROADSIDE, aim })
    .roll({ attack: times(6, 6), defense: times(4, 1), damage: dice });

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

  test('§11.5 a total of 11 or more checks for fire with the header, and 10 or less with the footer; any 1 starts one', () => {
    expect(
      hit({ pack: { damageEffects } }, 'low', [4, 4, 5])
        .roll({ fireAboard: [4, 1] })
        .ship('bold').onFire,
    ).toBe(true);
    const table = hit({ pack: { damageEffects } }, 'low', [4, 4, 4]).roll({ fireAboard: [2] });
    expect([table.ship('bold').onFire, table.asked]).toEqual([false, 'american load']);
    const burning = atTheGuns({ fireDice: 1, bold: { onFire: true } }).act('fire', BROADSIDE);
    expect(burning.roll({ attack: times(6, 6), defense: times(5, 1), damage: [1, 1, 1] }).asked).toBe('american load');
  });

  test('§11.5 §1.7.3 a discard by the target keeps a die from starting a fire, and one by the firer makes a 2 start it', () => {
    const discard = { card: 'smart-helm', ship: 'bold' };
    const check = (hands: Setting['hands']) => {
      const table = atTheGuns({ fireDice: 1, hands }).act('fire', BROADSIDE);
      for (const dice of [{ attack: times(6, 6) }, { defense: times(4, 1) }, { damage: [3, 3, 3] }]) {
        if (table.asked !== 'chance') table.act('pass');
        table.roll(dice);
      }
      return table.act('discardForBonus', discard);
    };
    expect(
      check({ british: ['smart-helm'] })
        .roll({ fireAboard: [1] })
        .ship('bold').onFire,
    ).toBe(false);
    expect(
      [2, 3].map(
        (die) =>
          check({ american: ['smart-helm'] })
            .roll({ fireAboard: [die] })
            .ship('bold').onFire,
      ),
    ).toEqual([true, false]);
  });
});

describe('after the guns', () => {
  test('§11.5 a fire starts only on a 1, and is announced', () => {
    const after = (die: number) =>
      atTheGuns({ fireDice: 1 })
        .act('fire', BROADSIDE)
        .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3], fireAboard: [die] });
    expect([1, 2].map((die) => [after(die).results('fireAboard'), after(die).events('caughtFire').length])).toEqual([
      [[1], 1],
      [[2], 0],
    ]);
  });
});
