import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { campaign } from '../../pack/scenarios/campaign.js';
import { table, wind } from '../../testing/shortcuts.js';

const sea = atSea('0410');

const splitting = (admirals: string[], ships = 5) =>
  wind('westerlies', 'british', { blocks: { channel: [sea, { ships, admirals }] } }).act('split', { block: 'channel' });

test('§7.6 a British fleet divides once, in two, before it moves, and on a wind chit; an Allied one never at sea', () => {
  const at = splitting([]).first('pickShip', 4);
  expect(at.refusal('pickShip', { ship: at.block('channel').ships[4]?.id })).toBe('LAST_SHIP');
  expect(at.act('done').offers('split')).toEqual([]);
  expect(at.offers('activate')).toHaveLength(2);
  const blocks = { channel: [sea, { ships: 2 }], brest: [atSea('0305'), { ships: 2, bound: 'cadiz' }] } as const;
  expect(wind('westerlies', 'british', { blocks }).move('channel', 'halt').refusal('split', { block: 'channel' })).toBe(
    'ALREADY_SPLIT',
  );
  expect(
    table({ blocks })
      .roll({ chit: ['british-2'] })
      .refusal('split', { block: 'channel' }),
  ).toBe('BONUS_LIMIT');
  expect(wind('westerlies', 'allied', { blocks }).refusal('split', { block: 'brest' })).toBe('ALLIED_SPLIT');
});

const withRules = (rules) => ({ ...campaign, forces: [], rules: { ...campaign.rules, ...rules } });

test('§24.2 §9.3 with no limits on splitting, both parts of an Allied fleet keep its destination', () => {
  const at = wind('westerlies', 'allied', {
    scenario: withRules({ splittingLimits: false }),
    blocks: { brest: [sea, { ships: 2, bound: 'cadiz' }] },
  });
  expect(
    at
      .first('split')
      .first('pickShip')
      .act('done')
      .state.blocks.allied.map(({ bound }) => bound),
  ).toEqual(['cadiz', 'cadiz']);
});

test('§24.2 with no limits on splitting, a fleet may divide on a bonus chit or after its move, but gains no move by it', () => {
  const layout = { scenario: withRules({ splittingLimits: false }), blocks: { channel: [sea, { ships: 2 }] } } as const;
  expect(
    table(layout)
      .roll({ chit: ['british-2'] })
      .refusal('split', { block: 'channel' }),
  ).toBeNull();
  const at = wind('westerlies', 'british', layout)
    .move('channel', '0411', 'halt')
    .first('split')
    .first('pickShip')
    .act('done');
  expect([at.state.blocks.british.length, at.offers('activate')]).toEqual([2, []]);
});
