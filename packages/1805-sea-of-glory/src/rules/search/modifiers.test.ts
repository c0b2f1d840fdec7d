import { expect, test } from 'vitest';
import type { Place } from '../../model/pieces.js';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';
import { inshore, loose, offStation } from '../../testing/sketch.js';

test('§14.4 an active block searches the whole zone: at -1 after more than 5 points, but not after a bonus move', () => {
  const search = (from: string, path: string[], chit = 'westerlies') =>
    wind(chit, 'british', { blocks: { 'frigate-1': [atSea(from)], 'fog-1': [inshore('bantry-bay')] } })
      .move('frigate-1', ...path, 'loose')
      .passTo()
      .roll({ search: [1, 1] }).searchBonuses;
  expect(search('0210', ['0209', '0208', '0207', '0206', '0205', '0204'])).toEqual([-1]);
  expect(search('0209', ['0208', '0207', '0206', '0205', '0204'])).toEqual([0]);
  expect(search('0207', ['0206', '0205', '0204'], 'british-3')).toEqual([0]);
});

test.each<[Place, string, Place, number]>([
  [loose('lisbon'), 'inshore', loose('lisbon'), 3],
  [loose('lisbon'), 'halt', inshore('lisbon'), 1],
  [offStation('lisbon'), 'loose', inshore('lisbon'), 1],
  [atSea('1403'), 'halt', atSea('1403'), 1],
])('§14.6 an active block that starts at %j and does %s is stationary', (from, step, enemy, bonus) => {
  const at = wind('westerlies', 'british', { blocks: { 'frigate-1': [from], 'fog-1': [enemy] } }).move(
    'frigate-1',
    step,
  );
  expect(at.passTo().roll({ search: [1, 1] }).searchBonuses).toEqual([bonus]);
});
