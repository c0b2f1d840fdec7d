import { expect, test } from 'vitest';
import { newTurn, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

const one = { ships: 1 };
const order = (id: string, due = 12) => [{ id, due, shown: false, met: false }];

test('§5.10 the rockets cannot be claimed early, put ships into Ordinary damaged, and fail with no fleet Inshore', () => {
  const layout = { blocks: { channel: [inshore('brest'), one] }, ports: { brest: { ships: 3 } } } as const;
  expect(wind('westerlies', 'british', { ...layout, orders: order('rockets') }).offers('claim')).toEqual([]);
  const at = newTurn({ ...layout, orders: order('rockets', 9) })
    .first('bombard')
    .roll({ rockets: [6] })
    .draw()
    .draw();
  expect([at.harbour('brest').ordinary.map(({ condition }) => condition), at.scores.allied]).toEqual([
    ['damaged', 'damaged'],
    0,
  ]);
  expect(
    newTurn({ blocks: { channel: [loose('brest'), one] }, orders: order('rockets', 9) }).act('done').scores.allied,
  ).toBe(2);
});
