import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { newTurn } from '../../testing/shortcuts.js';

test('§23.1 after Dec III the markers are turned, and objectives, events, Algiers and ships are counted', () => {
  const sites = [{ id: 'malta', raided: true }];
  const at = newTurn({
    date: 37,
    sites,
    holders: { algiers: 'british' },
    settled: [
      { id: 'jamaica', success: false },
      { id: 'russia', success: true },
    ],
    orders: [{ id: 'canada', due: 38, shown: false, met: false }],
    ships: [
      { id: 'gb-victory', status: 'sunk' },
      { id: 'es-sma-trinidad', status: 'condemned' },
    ],
    blocks: { channel: [atSea('0410'), { ships: 1, prizes: 1 }] },
  });
  expect(at.state.outcome).toMatchObject({
    winner: 'british',
    rule: '23.1',
    scores: { british: 50 + 3 + 5 + 1, allied: 5 + 4 + 3 },
  });
  expect([at.last('raidShown').site, at.view('allied').objectives[0]?.pitt]).toEqual(['malta', 10]);
});

test('§23.1 equal scores are a draw', () => {
  const objectives = defaultPack.objectives.areas.map(({ id }) => ({ id, napoleon: 0, pitt: 0 }));
  expect(newTurn({ date: 37, objectives }).state.outcome?.winner).toBeNull();
});
