import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { newTurn, table } from '../../testing/shortcuts.js';

test('§8.1 Gardner stands in for Cornwallis until he recovers, and the second illness brings Allemand for good', () => {
  const at = table({
    blocks: { channel: [atSea('0410'), { ships: 1, admirals: ['cornwallis'] }] },
    ports: { rochefort: { admirals: ['missiessy'] } },
  });
  expect(
    at
      .roll({ chit: ['initiative-1'] })
      .roll({ randomEvent: [5, 5] })
      .block('channel').admirals,
  ).toEqual(['gardner']);
  expect(
    at
      .roll({ chit: ['initiative-2'] })
      .administer()
      .roll({ chit: ['initiative-1'] })
      .roll({ randomEvent: [5, 5] })
      .harbour('rochefort').admirals,
  ).toEqual(['allemand']);
  while (at.view(null).date < 16) {
    expect(at.block('channel').admirals).toEqual(['gardner']);
    at.roll({ chit: ['initiative-2'] })
      .administer()
      .roll({ chit: ['initiative-1'] })
      .roll({ randomEvent: [5, 5] });
  }
  expect([at.block('channel').admirals, at.harbour('rochefort').admirals]).toEqual([['cornwallis'], ['allemand']]);
});

test.each([
  ['ganteaume', ['ganteaume'], ['rosily']],
  ['villeneuve', ['rosily'], ['villeneuve']],
])('§8.1 §15.1 on Nov I, with %s victorious, Rosily relieves the other', (victorious, brest, toulon) => {
  const flag = { reserve: ['rosily'], victorious, illnesses: 0, recovery: null };
  const at = newTurn({
    date: 31,
    flag,
    ports: { brest: { admirals: ['ganteaume'] }, toulon: { admirals: ['villeneuve'] } },
  });
  expect([at.harbour('brest').admirals, at.harbour('toulon').admirals]).toEqual([brest, toulon]);
});

test('§8.1 the replacement for an admiral who is lost with his fleet appears in the nearest major port', () => {
  const at = table({ blocks: { toulon: [atSea('0514'), { wrecked: 1, admirals: ['villeneuve'], bound: 'cadiz' }] } })
    .roll({ chit: ['weather-1'] })
    .roll({ weatherZone: [3], severity: [6] });
  expect([at.harbour('ferrol').admirals, at.state.flag.reserve]).toEqual([['rosily'], ['gardner', 'allemand']]);
});
