import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';

const one = { ships: 1 };

test('§14.7 the North Sea Fleet searches one hex of its waters with no narrows bonus, fights there, and never moves', () => {
  const blocks = {
    'north-sea': [{ kind: 'northSea' }, { ships: 8, admirals: ['keith'] }],
    brest: [atSea('1403'), one],
    'fog-1': [atSea('1501')],
    'fog-2': [atSea('1304')],
  } as const;
  const at = wind('westerlies', 'british', { blocks });
  expect([at.offers('patrol').map(({ hex }) => hex), at.offers('activate')]).toEqual([['1403', '1501'], []]);
  expect(at.first('patrol').refusal('patrol', { hex: '1501' })).toBe('CANNOT_PATROL');
  at.act('done').roll({ search: [4, 4], weatherGauge: [6, 1] });
  expect([
    at.searchBonuses,
    at.state.battle?.lines.british.commander.admiral,
    at.block('north-sea').place.kind,
  ]).toEqual([[0], 'keith', 'northSea']);
  expect(
    table({ blocks })
      .roll({ chit: ['british-2'] })
      .offers('patrol'),
  ).toHaveLength(2);
  expect(wind('mistral', 'british', { blocks }).offers('patrol')).toEqual([]);
});
