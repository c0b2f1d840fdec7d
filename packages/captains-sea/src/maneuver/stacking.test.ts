import { expect, test } from 'vitest';
import { stepped, turned } from '../concepts/grid.js';
import { bearingOf } from '../helpers/gunnery.js';
import { alongside, BRITISH_INITIATIVE, begin, type Layout, NO_CHASERS, type Table } from '../test-support/table.js';

const tasks = { portForeGuns: 1, starboardForeGuns: 1 };
const advancing = { activations: [12], plot: { maneuver: 'advance', cost: 2, paid: 1 }, tasks, ...NO_CHASERS } as const;

/** Bold advances on a heading into the square of Alert, who heads north. The wind is on Bold's quarter unless given. */
const enter = (heading: number, state: Layout['state'] = {}): Table =>
  begin('impulses', {
    alert: { tasks, ...NO_CHASERS },
    bold: { ...stepped({ x: 0, y: 0 }, turned(heading, 4)), heading, ...advancing },
    state: { wind: turned(heading, heading === 4 ? -1 : 1), ...state },
  });
const berths = (table: Table) => table.state.ships.map(({ closeAction }) => [closeAction?.battery, closeAction?.rake]);

test('§9.2 §9.2.1 parallel: the initiative player names the side, though the other ship moved, and both may fire', () => {
  const table = enter(1);
  expect(table.asked).toBe('american passingSide');
  expect(berths(table.act('passingSide', { ship: 'bold', side: 'starboard' }))).toEqual([
    ['starboard', null],
    ['port', null],
  ]);
  expect([table.asked, table.act('done').asked]).toEqual(['british fire', 'american fire']);
});

test('§9.2.1 on opposite headings like sides face each other', () => {
  expect(berths(enter(5).act('passingSide', { ship: 'bold', side: 'port' }))).toEqual([
    ['port', null],
    ['port', null],
  ]);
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
  const table = begin('impulses', alongside({ bold: turning, state: { wind: 2 } }));
  expect([table.events('closed')[0].relation, berths(table)]).toEqual([
    'angle',
    [
      ['starboard', null],
      ['port', null],
    ],
  ]);
  const parted = begin('impulses', alongside({ bold: advancing, state: { wind: 2 } }));
  expect(parted.state.ships.map(({ closeAction }) => closeAction)).toEqual([null, null]);
});

test('§9.2 §9.1.4 a tack within the square settles it anew, made or missed', () => {
  const tacking = { ...advancing, plot: { maneuver: 'tack', cost: 2, paid: 1 } } as const;
  const after = (die: number) =>
    begin('impulses', alongside({ bold: tacking, state: { wind: 6 } }))
      .dice(die)
      .events('closed');
  expect([after(6), after(1)]).toMatchObject([[{ relation: 'crossing' }], [{ relation: 'angle' }]]);
});

test('§16.0 §9.2 a bonus move into her square settles how they lie, and nobody fires', () => {
  const table = begin('bonusMove', { alert: { tasks }, bold: { x: -1, heading: 3 } }).act('strain', {
    ship: 'bold',
    strain: 1,
  });
  expect(berths(table.act('pass').dice(6))).toEqual([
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
  (_, state, dice, winner, after) => {
    const bold = { x: -1, heading: 3, chasersDue: { bow: 1, stern: null } };
    const table = begin('bonusMove', { bold, state });
    while (table.state.phase === 'bonusMove' && table.asked !== 'chance') {
      table.asked === 'british bonusMove' ? table.act('strain', { ship: 'bold', strain: 1 }) : table.act('pass');
    }
    table.dice(6).draw('stout-timbers');
    for (const ship of ['alert', 'bold'])
      table.act('assignCrew', { ship, task: 'portForeGuns', points: 1 }).act('done');
    expect(berths(table.act('pass').dice(...dice))).toEqual(after);
    table.act('pass').dice(1, 1);
    for (const ship of ['alert', 'bold']) table.act('plot', { ship, maneuver: 'backSail' });
    expect([table.asked, table.act('done').asked]).toEqual([`${winner} fire`, `${winner} grapple`]);
  },
);

const crowd = () =>
  begin('impulses', {
    alert: { tasks, ...NO_CHASERS },
    consort: { x: 0, heading: 3, tasks, ...NO_CHASERS },
    bold: { x: 0, y: -1, ...advancing, activations: [6, 12] },
    state: { wind: 2 },
  }).act('passingSide', { ship: 'bold', side: 'starboard' });

test('§9.2 §21.4 a ship may enter a square that holds two enemies, and lies against each by her heading', () => {
  const table = crowd();
  const lie = (ship: string, target: string) => {
    const { arc, rake } = bearingOf(table.view(), ship, target);
    return [arc, rake];
  };
  expect([lie('alert', 'bold'), lie('bold', 'alert'), lie('consort', 'bold'), lie('bold', 'consort')]).toEqual([
    ['starboard', null],
    ['port', null],
    ['starboard', 'bow'],
    [null, null],
  ]);
});

test('§12.0 §21.4 she chooses which of them to grapple, and the other cannot grapple her too', () => {
  const table = crowd().act('plot', { ship: 'bold', maneuver: 'backSail' }).act('done').act('done');
  table.act('pass').act('pass');
  expect(table.offers).toMatchObject([{ type: 'pass' }, { enemy: 'consort' }, { enemy: 'alert' }]);
  table.act('grapple', { ship: 'bold', enemy: 'alert' }).dice(6);
  expect(table.state.ships.map(({ grapple }) => grapple)).toEqual(['grappled', null, 'grappled']);
  const other = crowd().act('plot', { ship: 'bold', maneuver: 'backSail' }).act('done').act('done');
  expect(other.act('grapple', { ship: 'alert' }).dice(6).asked).toBe('american board');
});

test('§9.2 §21.4 a ship that leaves a crowded square leaves the others as they lay', () => {
  const table = begin(
    'impulses',
    alongside({ consort: { x: 0, y: -1, ...advancing, activations: [1, 2, 3] }, state: { wind: 2 } }),
  );
  table
    .act('passingSide', { ship: 'consort', side: 'starboard' })
    .act('plot', { ship: 'consort', maneuver: 'advance' });
  while (table.ship('consort').y === 0) table.act(table.asked.endsWith('fire') ? 'done' : 'pass');
  expect(table.state.ships.map(({ closeAction, alsoClose }) => [closeAction?.enemy, alsoClose])).toEqual([
    ['bold', []],
    [undefined, []],
    ['alert', []],
  ]);
});
