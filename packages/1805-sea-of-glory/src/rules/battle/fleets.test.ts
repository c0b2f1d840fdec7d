import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';

test('§16.0 several fleets fight as one under the senior admiral, and part again afterwards', () => {
  const blocks = {
    channel: [atSea('0410'), { ships: 2, admirals: ['calder'] }],
    irish: [atSea('0410'), { ships: 4, admirals: ['nelson'] }],
    brest: [atSea('0410'), { ships: 1, bound: 'cadiz' }],
  } as const;
  const at = wind('westerlies', 'british', { blocks })
    .act('done')
    .roll({ search: [6, 6, 6, 6], weatherGauge: [1, 1] });
  expect(at.all('engaged')[0]).toMatchObject({ commander: { admiral: 'nelson' }, ships: { least: 6, most: 10 } });
  at.first('takeGauge').act('deny').first('steer');
  expect([at.state.battle, at.tally('channel'), at.tally('irish')]).toEqual([null, [2, 0, 0], [4, 0, 0]]);
});
