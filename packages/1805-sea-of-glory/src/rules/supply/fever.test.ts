import { expect, test } from 'vitest';
import { newTurn, wind } from '../../testing/shortcuts.js';

test.each([
  [4, true],
  [5, false],
  [6, false],
])('§5.9 on a %i the fever goes on: %s', (die, fever) => {
  expect(
    newTurn({ fever: true })
      .passTo()
      .roll({ fever: [die] })
      .administer().state.fever,
  ).toBe(fever);
});

test('§5.9 in the fever no ship in the West Indies sorties, or is manned or repaired', () => {
  const layout = { fever: true, ports: { jamaica: { ships: 1, damaged: 1, ordinary: 1 } } };
  expect([...newTurn(layout).offers('man'), ...newTurn(layout).offers('repair')]).toEqual([]);
  expect(wind('trades-1', 'british', layout).refusal('sortie', { port: 'jamaica' })).toBe('FEVER');
});
