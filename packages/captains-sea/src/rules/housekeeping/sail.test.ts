import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });
/** Whether every roll has been made, and only the card is left to draw. */
const isDrawing = (table) => table.offers[0].type === 'drawPiece';

test('§17.5 §3.6 a die for each point; on 3 or more with quality she may change, either way', () => {
  expect(
    keep({ tasks: { riggingChange: 2 } })
      .roll({ sailChange: [2, 3] })
      .act('setSail', { ship: 'alert', sail: 'fighting' })
      .ship('alert').sail,
  ).toBe('fighting');
  expect(keep({ sail: 'fighting', tasks: { riggingChange: 1 } }).roll({ sailChange: [3] }).offers).toMatchObject([
    { sail: 'medium' },
    { type: 'pass' },
  ]);
  expect(
    keep({ tasks: { riggingChange: 1 } })
      .roll({ sailChange: [3] })
      .act('pass')
      .ship('alert').sail,
  ).toBe('medium');
  expect(isDrawing(keep({ quality: 'green', tasks: { riggingChange: 1 } }).roll({ sailChange: [3] }))).toBe(true);
});

test('§17.5 §3.8 rigging in a Fighting Sail Only box forces that sail, with no crew, and bars medium', () => {
  expect([6, 5].map((rigging) => keep({ rigging }).ship('alert').sail)).toEqual(['medium', 'fighting']);
  expect(isDrawing(keep({ rigging: 5, sail: 'fighting', tasks: { riggingChange: 2 } }))).toBe(true);
});
