import { describe, expect, test } from 'vitest';
import { stepped, turned } from '../../model/grid.js';
import { alongside, BRITISH_INITIATIVE, begin, NO_CHASERS, type Setting, type Table } from '../../testing/shortcuts.js';

const ready = (maneuver) => ({ activations: [12], plot: { maneuver, cost: 2, paid: 1 }, ...NO_CHASERS });
const tasks = { portForeGuns: 1, starboardForeGuns: 1 };
const advancing = { activations: [12], plot: { maneuver: 'advance', cost: 2, paid: 1 }, tasks, ...NO_CHASERS } as const;
/** Bold advances on a heading into the square of Alert, who heads north. The wind is on Bold's quarter unless given. */
const enter = (heading: number, setting: Setting = {}): Table =>
  begin('impulses', {
    alert: { tasks, ...NO_CHASERS },
    bold: { ...stepped({ x: 0, y: 0 }, turned(heading, 4)), heading, ...advancing },
    wind: turned(heading, heading === 4 ? -1 : 1),
    ...setting,
  });
const berths = (table: Table) => table.state.ships.map(({ closeAction }) => [closeAction?.battery, closeAction?.rake]);

describe('moving', () => {
  test('§9.2.1 the side is named for the ship that moved', () => {
    const table = begin('impulses', { bold: { x: 0, y: -1, ...ready('advance') }, wind: 2 });
    expect(table.offers).toMatchObject([
      { ship: 'bold', side: 'port' },
      { ship: 'bold', side: 'starboard' },
    ]);
    expect(table.refusal('passingSide', { ship: 'alert', side: 'port' })).toBe('WRONG_SHIP');
    expect(table.act('passingSide', { ship: 'bold', side: 'port' }).events('closed')).toMatchObject([
      { rule: '9.2.1', relation: 'parallel' },
    ]);
  });
});

describe('enemies in one square', () => {
  test('§9.2 §9.2.1 parallel: the initiative player names the side, though the other ship moved, and both may fire', () => {
    const table = enter(1);
    expect(table.asked).toBe('american passingSide');
    expect(berths(table.act('passingSide', { ship: 'bold', side: 'starboard' }))).toEqual([
      ['starboard', null],
      ['port', null],
    ]);
    expect([table.asked, table.act('done').asked]).toEqual(['british fire', 'american fire']);
  });

  test('§9.2.2 crossing: a mover with the initiative rakes the stern, and the other may not fire', () => {
    const table = enter(3, BRITISH_INITIATIVE);
    expect(berths(table)).toEqual([
      [null, null],
      ['port', 'stern'],
    ]);
    expect(berths(enter(7, BRITISH_INITIATIVE))[1]).toEqual(['starboard', 'stern']);
    expect([table.asked, table.act('done').asked]).toEqual(['british fire', 'british grapple']);
  });

  test("§9.2.2 crossing: a stationary ship with the initiative rakes the mover's bow", () => {
    const table = enter(3);
    expect(berths(table)).toEqual([
      ['port', 'bow'],
      [null, null],
    ]);
    expect(berths(enter(7))[0]).toEqual(['starboard', 'bow']);
    table.act('fire', { ship: 'alert', target: 'bold', battery: 'port', sections: 'fore', aim: 'low' });
    expect(table.events('fired')).toMatchObject([{ rake: 'bow', range: 0 }]);
  });

  test.each([
    [2, 'port', 'starboard'],
    [4, 'port', 'port'],
    [6, 'starboard', 'starboard'],
    [8, 'starboard', 'port'],
  ])('§9.2.3 at an angle, on heading %i, the mover lies on the side that she came from: %s', (heading, side, own) => {
    expect(berths(enter(heading))).toEqual([
      [side, null],
      [own, null],
    ]);
  });

  test('§9.2.3 the free turn is taken first, and turns a crossing or a parallel into an angle, and an angle into either', () => {
    const after = (heading: number, to: string) => enter(heading, { wind: heading }).act('turn', { ship: 'bold', to });
    expect(after(3, 'port').events('closed')).toMatchObject([{ relation: 'angle' }]);
    expect(after(2, 'starboard').events('closed')).toMatchObject([{ relation: 'crossing' }]);
    expect(after(2, 'port').asked).toBe('american passingSide');
    expect(after(1, 'port').act('passingSide', { ship: 'bold', side: 'port' }).events('closed')).toMatchObject([
      { relation: 'angle' },
    ]);
  });

  test('§9.2 a turn within the square keeps the side that the other ship was fighting, and leaving ends it', () => {
    const turning = { ...advancing, plot: { maneuver: 'wearStarboard', cost: 1, paid: 0 } } as const;
    const table = begin('impulses', alongside({ bold: turning, wind: 2 }));
    expect([table.events('closed')[0].relation, berths(table)]).toEqual([
      'angle',
      [
        ['starboard', null],
        ['port', null],
      ],
    ]);
    const parted = begin('impulses', alongside({ bold: advancing, wind: 2 }));
    expect(parted.state.ships.map(({ closeAction }) => closeAction)).toEqual([null, null]);
  });

  test('§9.2 §9.1.4 a tack within the square settles it anew, made or missed', () => {
    const tacking = { ...advancing, plot: { maneuver: 'tack', cost: 2, paid: 1 } } as const;
    const after = (die: number) =>
      begin('impulses', alongside({ bold: tacking, wind: 6 }))
        .roll({ tack: [die] })
        .events('closed');
    expect([after(6), after(1)]).toMatchObject([[{ relation: 'crossing' }], [{ relation: 'angle' }]]);
  });

  test('§16.0 §9.2 a bonus move into her square settles how they lie, and nobody fires', () => {
    const table = begin('bonusMove', { alert: { tasks }, bold: { x: -1, heading: 3 } }).act('strain', {
      ship: 'bold',
      strain: 1,
    });
    expect(berths(table.act('pass').roll({ strain: [6] }))).toEqual([
      ['port', 'bow'],
      [null, null],
    ]);
    expect(table.state.phase).toBe('housekeeping');
  });

  test.each([
    [
      'british',
      BRITISH_INITIATIVE,
      [6, 1],
      'american',
      [
        ['port', 'bow'],
        [null, null],
      ],
    ],
    [
      'american',
      {},
      [1, 6],
      'british',
      [
        [null, null],
        ['port', 'stern'],
      ],
    ],
  ])(
    '§9.2.2 after a crossing under %s initiative, only the next initiative player may fire',
    (_, initiative, dice, winner, after) => {
      const bold = { x: -1, heading: 3, chasersDue: { bow: 1, stern: null } };
      const table = begin('bonusMove', { bold, ...initiative });
      while (table.state.phase === 'bonusMove' && table.asked !== 'chance') {
        table.asked === 'british bonusMove' ? table.act('strain', { ship: 'bold', strain: 1 }) : table.act('pass');
      }
      table.roll({ strain: [6] }).draw('stout-timbers');
      for (const ship of ['alert', 'bold'])
        table.act('assignCrew', { ship, task: 'portForeGuns', points: 1 }).act('done');
      expect(berths(table.act('pass').roll({ initiative: dice }))).toEqual(after);
      table.act('pass').roll({ hullBonus: [1, 1] });
      for (const ship of ['alert', 'bold']) table.act('plot', { ship, maneuver: 'backSail' });
      expect([table.asked, table.act('done').asked]).toEqual([`${winner} fire`, `${winner} grapple`]);
    },
  );
});
