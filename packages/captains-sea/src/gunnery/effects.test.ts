import { describe, expect, test } from 'vitest';
import { alongside, atTheGuns, BROADSIDE, type Layout, loaded, times } from '../test-support/table.js';
import { hullPlacings } from './hull-hits.js';

const both = (shot) => ({ loads: { starboardFore: loaded(shot), starboardAft: loaded(shot) } });
const source = { kind: 'reconstructed', note: 'For this test.' } as const;

/** Six net hits at range 8, and then the damage dice. */
const hit = (layout: Layout, aim = 'low', dice = [3, 3, 3]) =>
  atTheGuns(layout)
    .act('fire', { ...BROADSIDE, aim })
    .dice(...times(6, 6), ...times(4, 1), ...dice);
const damage = (layout: Layout, aim?: string) => {
  const [{ rigging, hull, crew }] = hit({ damage: [3, 3, 1], ...layout }, aim).events('attackResolved');
  return [rigging, hull, crew];
};
const hullOf = (table) => Object.values(table.ship('bold').hull);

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

  test('§11.5 a total of 11 or more checks for fire with the header, and 10 or less with the footer; any 1 starts one', () => {
    expect(hit({ pack: { damageEffects } }, 'low', [4, 4, 5]).dice(4, 1).ship('bold').onFire).toBe(true);
    const table = hit({ pack: { damageEffects } }, 'low', [4, 4, 4]).dice(2);
    expect([table.ship('bold').onFire, table.asked]).toEqual([false, 'american load']);
    expect(hit({ fireDice: 1, bold: { onFire: true, x: 3, y: 0 } }, 'low', times(7, 1)).asked).toBe('american load');
  });

  test('§11.5 §1.7.3 a discard by the target keeps a die from starting a fire, and one by the firer makes a 2 start it', () => {
    const discard = { card: 'smart-helm', ship: 'bold' };
    const check = (hands: Layout['hands']) => {
      const table = atTheGuns({ fireDice: 1, hands }).act('fire', BROADSIDE);
      for (const dice of [times(6, 6), times(4, 1), [3, 3, 3]]) {
        if (table.asked !== 'chance') table.act('pass');
        table.dice(...dice);
      }
      return table.act('discardForBonus', discard);
    };
    expect(
      check({ british: ['smart-helm'] })
        .dice(1)
        .ship('bold').onFire,
    ).toBe(false);
    expect(
      [2, 3].map(
        (die) =>
          check({ american: ['smart-helm'] })
            .dice(die)
            .ship('bold').onFire,
      ),
    ).toEqual([true, false]);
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
      const table = hit({ pack: { moraleEffects }, bold: { morale } }, 'low', [6, 1, odd]).dice(...times(dice, 6));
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

  test('§11.4.9 each double-shotted section takes a hull hit on 2 or less, even if it missed', () => {
    const table = atTheGuns({ alert: both('double') })
      .act('fire', BROADSIDE)
      .dice(...times(6, 1), 2, 3);
    expect([table.ship('alert').hull, table.asked]).toEqual([
      { portFore: 3, portAft: 3, starboardFore: 2, starboardAft: 3 },
      'american load',
    ]);
  });
});

describe('marking hits', () => {
  test('§11.4.10 §3.8 each rigging hit is a box, down to Strike Check', () => {
    expect(
      [hit({ damage: [3, 0, 0] }), hit({ damage: [3, 0, 0], bold: { rigging: 2 } })].map(
        (table) => table.ship('bold').rigging,
      ),
    ).toEqual([7, 0]);
  });

  test('§11.4.10 the first hull hit goes to the stronger section of the struck side, and the rest are shared evenly', () => {
    expect(hullOf(hit({ damage: [0, 3, 0], bold: { hull: { portFore: 2 } } }))).toEqual([1, 1, 3, 3]);
    expect(hullOf(hit({ damage: [0, 1, 0], bold: { hull: { portAft: 2 } } }))).toEqual([2, 2, 3, 3]);
  });

  test.each([
    ['a broadside', 2, {}, [2, 2, 3, 3]],
    ['a broadside', 4, {}, [1, 1, 3, 3]],
    ['a broadside', 2, { hull: { portFore: 2 } }, [1, 2, 3, 3]],
    ['a bow rake', 2, { heading: 7 }, [2, 3, 2, 3]],
    ['a bow rake', 4, { heading: 7 }, [1, 3, 1, 3]],
  ])('§11.4.10 §11.8 %s of %i hull hits is shared evenly, with no choice: %o', (_, hits, bold, left) => {
    const table = hit({ damage: [0, hits, 0], bold });
    expect([table.asked, hullOf(table)]).toEqual(['american load', left]);
  });

  test('§11.4.10 between equal sections the defender places the odd hit, and no more', () => {
    const table = hit({ damage: [0, 3, 0] });
    const hits = (portFore: number, portAft: number) => ({
      ship: 'bold',
      hits: { portFore, portAft, starboardFore: 0, starboardAft: 0 },
    });
    expect([table.asked, table.offers]).toMatchObject(['british placeHits', [hits(2, 1), hits(1, 2)]]);
    expect(table.refusal('placeHits', hits(3, 0))).toBe('UNEVEN_HITS');
    expect(hullOf(table.act('placeHits', hits(1, 2)))).toEqual([2, 1, 3, 3]);
  });

  test('§11.4.10 hits that the struck side cannot take go through to the other, and then are lost', () => {
    const hull = { portFore: 0, portAft: 2, starboardAft: 2 };
    expect(hullOf(hit({ damage: [0, 2, 0], bold: { hull } }))).toEqual([0, 0, 3, 2]);
    expect(hullOf(hit({ damage: [0, 5, 0], bold: { hull } }))).toEqual([0, 0, 1, 1]);
    expect(hullOf(hit({ damage: [0, 20, 0], bold: { hull } }))).toEqual([0, 0, 0, 0]);
  });

  test('§11.8 a rake strikes the two sections at that end', () => {
    expect(hullOf(hit({ damage: [0, 4, 0], bold: { heading: 3 } }))).toEqual([3, 0, 3, 0]);
    expect(hullOf(hit({ damage: [0, 3, 0], bold: { heading: 7, hull: { portFore: 2 } } }))).toEqual([1, 3, 1, 3]);
  });

  test('§11.4.10 §9.2 in one square the hits fall on the side that she is fighting', () => {
    const table = atTheGuns(alongside({ damage: [0, 6, 0] }))
      .act('fire', BROADSIDE)
      .dice(...times(14, 6), 3, 3, 3);
    expect(hullOf(table)).toEqual([0, 0, 3, 3]);
  });

  test('§11.4.10 from dead ahead, with no rake, the defender picks the side', () => {
    const hull = { portFore: 3, portAft: 2, starboardFore: 2, starboardAft: 3 };
    expect(hullPlacings(hull, null, 1).map((hits) => Object.values(hits).join(''))).toEqual(['1000', '0001']);
    const table = atTheGuns({ damage: [0, 1, 0], bold: { x: 3, y: 3, heading: 2, hull } }).act('fire', BROADSIDE);
    expect(table.dice(...times(6, 6), ...times(5, 1), 3, 3, 3).offers).toHaveLength(2);
  });

  test('§3.9 crew hits take the melee points first, and then the tasks that the owner picks', () => {
    const table = hit({ damage: [0, 0, 2], bold: { crew: 5, tasks: { sailing: 1, starboardAftGuns: 3 } } });
    expect([table.asked, table.refusal('loseCrew', { ship: 'bold', task: 'portAftGuns' })]).toEqual([
      'british loseCrew',
      'NO_CREW_AT_TASK',
    ]);
    table.act('loseCrew', { ship: 'bold', task: 'starboardAftGuns' });
    expect([table.asked, table.ship('bold')]).toMatchObject([
      'american load',
      { crew: 3, tasks: { sailing: 1, starboardAftGuns: 2 } },
    ]);
  });

  test('§3.9 a ship with no crew left has nobody at any task', () => {
    const table = hit({ damage: [0, 0, 3], bold: { crew: 2, tasks: { sailing: 1, starboardAftGuns: 1 } } });
    expect(table.ship('bold')).toMatchObject({ crew: 0, tasks: { sailing: 0, starboardAftGuns: 0 } });
  });

  test('§3.9 each red box that the crew marker reaches is a morale check, less its number, the first time only', () => {
    const cards = {
      bold: {
        redBoxes: [
          { box: 9, penalty: 3 },
          { box: 8, penalty: 1 },
          { box: 7, penalty: 2 },
          { box: 6, penalty: 3 },
        ],
      },
    };
    const table = hit({ cards, damage: [0, 0, 2], bold: { crew: 9 } }).dice(2, 5);
    expect([table.results('morale'), table.ship('bold').morale, table.asked]).toEqual([
      [2, 3],
      'fair',
      'american load',
    ]);
  });
});

describe('morale checks', () => {
  test.each([
    ['handy', [2, 2], 'handy'],
    ['handy', [1, 1], 'fair'],
    ['fair', [3, 6], 'fair'],
    ['fair', [6, 2], 'unfit'],
    ['unfit', [3, 6], 'strikeCheck'],
  ])('§1.8 §3.4 a %s crew that rolls %o is then %s', (morale, dice, after) => {
    expect(
      hit({ moraleDice: 2, bold: { morale } })
        .dice(...dice)
        .ship('bold').morale,
    ).toBe(after);
  });

  test('§3.4 a crew in Strike Check has no further to fall', () => {
    expect(hit({ moraleDice: 2, bold: { morale: 'strikeCheck' } }).asked).toBe('american load');
  });
});
