import { expect, test } from 'vitest';
import { bearingOf } from '../../index.js';
import { stepped, turned } from '../../model/grid.js';
import { alongside, begin, NO_CHASERS, type Setting, type Table } from '../../testing/shortcuts.js';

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
const crowd = () =>
  begin('impulses', {
    alert: { tasks, ...NO_CHASERS },
    consort: { x: 0, heading: 3, tasks, ...NO_CHASERS },
    bold: { x: 0, y: -1, ...advancing, activations: [6, 12] },
    wind: 2,
  }).act('passingSide', { ship: 'bold', side: 'starboard' });

test('§9.2.1 on opposite headings like sides face each other', () => {
  expect(berths(enter(5).act('passingSide', { ship: 'bold', side: 'port' }))).toEqual([
    ['port', null],
    ['port', null],
  ]);
});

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

test('§9.2 §21.4 a ship that leaves a crowded square leaves the others as they lay', () => {
  const table = begin(
    'impulses',
    alongside({ consort: { x: 0, y: -1, ...advancing, activations: [1, 2, 3] }, wind: 2 }),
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
