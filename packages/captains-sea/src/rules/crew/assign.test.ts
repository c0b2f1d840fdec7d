import { expect, test } from 'vitest';
import { crewSheet } from '../../index.js';
import { begin } from '../../testing/shortcuts.js';

test('§5.0 no more points are assigned than she has, and none is taken back', () => {
  const table = begin('crew', { alert: { crew: 4 } }).act('assignCrew', {
    ship: 'alert',
    task: 'portForeGuns',
    points: 2,
  });
  table.act('assignCrew', { ship: 'alert', task: 'portForeGuns', points: 3 });
  const codes = [
    ['portAftGuns', 1],
    ['portAftGuns', 2],
    ['portForeGuns', 1],
  ].map(([task, points]) => table.refusal('assignCrew', { ship: 'alert', task, points }));
  expect(codes).toEqual([undefined, 'NOT_ENOUGH_CREW', 'ALREADY_CHOSEN']);
});

test("§5.1.6 §5.0 last turn's tasks lapse, and points with no task stand by for melee", () => {
  const table = begin('crew', { alert: { tasks: { sailing: 1 } } });
  table.act('assignCrew', { ship: 'alert', task: 'portForeGuns', points: 3 });
  expect(crewSheet(table.view('american'), 'alert').melee).toBe(7);
  expect(crewSheet(table.view('british'), 'alert').tasks.portForeGuns).toBe(0);
  table.act('done').act('done');
  expect(table.view().ships).toMatchObject([
    { meleePoints: 7, tasks: { sailing: 0, portForeGuns: 3 } },
    { meleePoints: 10 },
  ]);
});
