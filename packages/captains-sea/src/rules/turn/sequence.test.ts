import { expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';

test('§4.0 a turn runs crew, initiative, speed, impulses, bonus move and housekeeping, and then the next begins', () => {
  const table = begin('crew');
  const phases = [table.state.phase];
  const steps = [
    () => table.act('done').act('done'),
    () => table.roll({ initiative: [6, 1] }),
    () => table.roll({ hullBonus: [3, 1] }),
    () => table.act('plot', { ship: 'alert', maneuver: 'backSail' }),
    () => table.act('pass').act('pass'),
    () => table.draw('smart-helm'),
  ];
  for (const step of steps) phases.push(step().state.phase);
  expect(phases).toEqual(['crew', 'initiative', 'speed', 'impulses', 'bonusMove', 'housekeeping', 'crew']);
  expect(table.state.turn).toBe(2);
});
