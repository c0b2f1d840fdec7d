import { expect, test } from 'vitest';
import { newTurn, table } from '../../testing/shortcuts.js';
import { inshore } from '../../testing/sketch.js';

const order = (id: string, due = 12) => [{ id, due, shown: false, met: false }];

test('§5.10 §22.1 diplomacy or an invasion wins Algiers and brings the Spanish draft; neither gives it to the Allies', () => {
  const start = () =>
    table({
      initiative: 'british',
      orders: order('barbary'),
      blocks: { craig: [inshore('algiers'), { ships: 8, admirals: ['nelson'] }] },
    }).roll({ chit: ['initiative-1'] });
  const failed = start()
    .first('negotiate')
    .roll({ negotiation: [3, 3] });
  expect([
    failed.state.holders.algiers,
    failed.refusal('negotiate', { admiral: 'nelson' }),
    failed.view('allied').orders[0]?.id,
  ]).toEqual([null, 'ALREADY_TRIED', 'barbary']);
  for (const at of [
    start()
      .first('negotiate')
      .roll({ negotiation: [3, 4] }),
    start()
      .first('invade')
      .roll({ invasion: [3, 3, 3] }),
  ]) {
    expect([at.state.holders.algiers, at.state.manpower.level.spanish, at.scores.british]).toEqual(['british', 6, 63]);
  }
  expect(newTurn({ orders: order('barbary', 9) }).scores).toEqual({ british: 60, allied: 3 });
});
