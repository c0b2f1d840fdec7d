import { expect, test } from 'vitest';
import { inPort } from '../../model/places.js';
import { newTurn } from '../../testing/shortcuts.js';

const order = (id: string, due = 12) => [{ id, due, shown: false, met: false }];

test('§5.10 the Leopard and a failure in Canada bring war, which costs a frigate for good and 3 points', () => {
  expect(newTurn({ orders: order('leopard', 10) }).administer().state).toMatchObject({ tension: 1, orders: [] });
  const at = newTurn({ tension: 1, orders: order('canada', 9), blocks: { 'frigate-1': [inPort('plymouth')] } }).first(
    'loseFrigate',
  );
  expect([at.state.frigatesAway, at.scores.allied]).toEqual([[{ id: 'frigate-1', returns: null }], 3 + 3]);
});
