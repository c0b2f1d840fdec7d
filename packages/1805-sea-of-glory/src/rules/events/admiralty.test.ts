import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { newTurn, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, type Sketch } from '../../testing/sketch.js';

const order = (id: string, due = 12) => [{ id, due, shown: false, met: false }];

test('§5.10 an event is shown in its due turn, and at the end of it scores for the Allies if unmet', () => {
  const at = newTurn({ orders: order('russia', 10) }).administer();
  expect([at.view('allied').orders[0]?.id, at.scores.allied]).toEqual(['russia', 0]);
  expect(
    at
      .roll({ chit: ['initiative-1'] })
      .roll({ randomEvent: [3, 3] })
      .roll({ chit: ['initiative-2'] }).scores,
  ).toEqual({ british: 60, allied: 4 });
});

const one = { ships: 1 };

test('§5.10 success may be claimed early, scores nothing, and sends the Expedition back to Start', () => {
  const at = wind('mistral', 'british', { orders: order('russia'), blocks: { craig: [loose('corfu'), one] } });
  expect(at.refusal('claim', { order: 'russia' })).toBe('ORDER_UNMET');
  at.move('craig', 'inshore').act('claim', { order: 'russia' });
  expect([at.state.settled, at.scores, at.find('craig')]).toEqual([
    [{ id: 'russia', success: true }],
    { british: 60, allied: 0 },
    undefined,
  ]);
  expect(at.offers('activate')).toEqual([]);
});

test('§5.10 the East India Convoy needs five undamaged ships in one fleet in 0123', () => {
  const claims = (ships: number) =>
    wind('mistral', 'british', {
      orders: order('east-india'),
      blocks: { cape: [atSea('0123'), { ships, damaged: 1 }] },
    }).offers('claim').length;
  expect([claims(4), claims(5)]).toEqual([0, 1]);
});

const army = { ships: 20 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const invade = (site: string, layout: Sketch = {}) =>
  ashore({ ...layout, blocks: { transport: [inshore(site), army], ...layout.blocks } })
    .first('invade')
    .roll({ invasion: [6, 6, 6] });

test('§22.3.3 if the monarchy is not propped up in time, Naples falls as if invaded', () => {
  const orders = [{ id: 'naples', due: 9, shown: true, met: false }];
  const at = newTurn({ orders });
  expect([at.scores, at.state.holders.naples]).toEqual([{ british: 50, allied: 15 }, 'allied']);
  expect(newTurn({ orders, blocks: { craig: [inshore('naples'), { ships: 1 }] } }).state.holders.naples).toBe(
    'british',
  );
  expect(invade('naples', { orders: [{ id: 'naples', due: 12, shown: true, met: false }] }).state.orders).toEqual([]);
});
