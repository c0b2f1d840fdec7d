import { expect, test } from 'vitest';
import { begin, type ShipChanges } from '../../testing/shortcuts.js';

function most(task: string, alert: ShipChanges = {}): number {
  const { offers } = begin('crew', { alert });
  return Math.max(0, ...offers.map((offer) => (offer.type === 'assignCrew' && offer.task === task ? offer.points : 0)));
}
const refusal = (task: string, points: number, alert: ShipChanges = {}) =>
  begin('crew', { alert }).refusal('assignCrew', { ship: 'alert', task, points });

test('§5.1.1 §3.7.2 one point may go to sailing', () => {
  expect([most('sailing'), refusal('sailing', 2)]).toEqual([1, 'TASK_FULL']);
});

test('§5.1.2 §3.7.1 §3.8 up to two points may change sail, while she can still carry medium sail', () => {
  expect([most('riggingChange', { rigging: 6 }), most('riggingChange', { rigging: 5 })]).toEqual([2, 0]);
  expect(refusal('riggingChange', 1, { rigging: 5 })).toBe('FIGHTING_SAIL_ONLY');
});

test('§5.1.3 §3.7.3 up to two points may repair the rigging, whether it is whole or she is dismasted', () => {
  expect([10, 9, 0].map((rigging) => most('riggingRepair', { rigging }))).toEqual([2, 2, 2]);
  expect(refusal('riggingRepair', 3)).toBe('TASK_FULL');
});

test('§5.1.4 §3.7.4 up to two points may repair any section, damaged or not', () => {
  const hull = { portAft: 2, starboardFore: 0 };
  expect(['portForeRepair', 'portAftRepair', 'starboardForeRepair'].map((task) => most(task, { hull }))).toEqual([
    2, 2, 2,
  ]);
});

test('§5.1.5 §3.10.1 one gunner for each undamaged box', () => {
  expect([3, 1, 0].map((portFore) => most('portForeGuns', { hull: { portFore } }))).toEqual([3, 1, 0]);
  expect(refusal('portForeGuns', 2, { hull: { portFore: 1 } })).toBe('TASK_FULL');
});
