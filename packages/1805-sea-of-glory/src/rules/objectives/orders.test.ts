import { expect, test } from 'vitest';
import { newTurn } from '../../testing/shortcuts.js';

test('§5.11 every fourth turn the British draw one of seven events, due six turns on, whose date alone the Allies see', () => {
  const at = newTurn({ date: 4 }).passTo();
  expect(at.cup).toHaveLength(7);
  at.roll({ admiraltyEvent: ['russia'] }).administer();
  expect([at.view('british').orders, at.view('allied').orders]).toEqual([
    [{ id: 'russia', due: 10, shown: false }],
    [{ id: null, due: 10, shown: false }],
  ]);
  expect(newTurn({ date: 5 }).administer().state.orders).toEqual([]);
});
