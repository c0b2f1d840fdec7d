import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { flag, scenarioFor, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

test('§2.2.2.1 §3.3.2 the fleet admiral is the first of the highest rank, unless the scenario names him', () => {
  const admirals = (commanders: ReturnType<typeof flag>[]) =>
    engine
      .createGame({ scenario: scenarioFor({ red: line, redSide: { commanders } }), seed: '' })
      .commanders.map(({ admiral }) => admiral);
  expect(admirals([flag('a', 'poor', 2), flag('b'), flag('c')])).toEqual([false, true, false]);
  expect(admirals([flag('b'), { ...flag('c'), admiral: true }])).toEqual([false, true]);
});

test('an unknown scenario or option lists the known ones', () => {
  expect(() => engine.createGame({ scenario: 'jutland', seed: '' })).toThrow(/trafalgar/);
  expect(() => engine.createGame({ scenario: 'nile', seed: '', options: { torpedoes: true } })).toThrow(/chaseGuns/);
});

test('§6.1.1 a battle in open water that is set up afresh gets its sheets too, and one with a coast keeps its map', () => {
  const outline = (id: string) => start(id, { designYourOwn: true }).state.battle.chart.outline;
  expect(['cape-ortugal', 'trafalgar', 'nile'].map(outline)).toMatchObject([
    { columns: 34 },
    { columns: 102 },
    { rows: 130 },
  ]);
});
