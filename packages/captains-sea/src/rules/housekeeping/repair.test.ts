import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });
/** Whether every roll has been made, and only the card is left to draw. */
const isDrawing = (table) => table.offers[0].type === 'drawPiece';

test('§17.2 §5.1.3 a party on a whole track rolls only if it has been damaged since', () => {
  expect(isDrawing(keep({ tasks: { riggingRepair: 1, portAftRepair: 2 } }))).toBe(true);
  const burnt = keep({ onFire: true, tasks: { riggingRepair: 1 } }).roll({ fireFighting: [1] });
  expect([burnt.ship('alert').rigging, burnt.roll({ repair: [5] }).ship('alert').rigging]).toEqual([9, 10]);
});

test('§17.2 a die for each point, and one box at most for each track, where the crew was assigned', () => {
  const table = keep({
    rigging: 7,
    hull: { portFore: 1, portAft: 1, starboardAft: 1 },
    tasks: { riggingRepair: 2, portForeRepair: 1, portAftRepair: 2 },
  });
  table.roll({ repair: [5, 6, 4, 1, 5] });
  expect([isDrawing(table), table.ship('alert')]).toMatchObject([
    true,
    { rigging: 8, hull: { portFore: 1, portAft: 2, starboardAft: 1 } },
  ]);
});

test('§17.2 §5.1.3 the roll takes quality, and can lift the rigging out of Strike Check before she must check', () => {
  const table = keep({ quality: 'crack', rigging: 0, tasks: { riggingRepair: 1 } }).roll({ repair: [4] });
  expect([table.ship('alert').rigging, isDrawing(table)]).toEqual([1, true]);
});
