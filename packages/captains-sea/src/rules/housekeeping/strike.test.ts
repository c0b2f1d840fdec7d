import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });
/** Whether every roll has been made, and only the card is left to draw. */
const isDrawing = (table) => table.offers[0].type === 'drawPiece';

test.each([{ morale: 'strikeCheck' }, { rigging: 0 }, { crew: 0 }])(
  '§17.4 §18.0 with %o she strikes on 1 or less, and the game ends',
  (alert) => {
    expect(isDrawing(keep(alert).roll({ strike: [2] }))).toBe(true);
    const table = keep(alert).roll({ strike: [1] });
    expect([table.ship('alert').fate, table.state.outcome?.rule]).toEqual(['struck', '17.4']);
  },
);

test('§17.4 a die for each marker in Strike Check, with quality', () => {
  const alert = { morale: 'strikeCheck', rigging: 0, crew: 0 } as const;
  expect(
    keep({ ...alert, quality: 'green' })
      .roll({ strike: [6, 6, 2] })
      .ship('alert').fate,
  ).toBe('struck');
  expect(isDrawing(keep({ ...alert, quality: 'crack' }).roll({ strike: [1, 1, 1] }))).toBe(true);
});

test('§17.4 if both strike, the results are ignored', () => {
  const table = keep({ crew: 0 }, { bold: { crew: 0 } }).roll({ strike: [1, 1] });
  expect([table.state.outcome, table.events('strikesIgnored').length, isDrawing(table)]).toEqual([null, 1, true]);
});

test('§21.4 the game goes on while a side has a ship left', () => {
  const table = keep({ crew: 0 }, { consort: {} })
    .roll({ strike: [1] })
    .draw('smart-helm');
  expect([
    table.ship('alert').fate,
    table.state.turn,
    table.refusal('assignCrew', { ship: 'alert', task: 'sailing', points: 1 }),
  ]).toEqual(['struck', 2, 'UNKNOWN_SHIP']);
});
