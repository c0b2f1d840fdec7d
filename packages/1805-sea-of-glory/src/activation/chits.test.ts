import { expect, test } from 'vitest';
import { defaultPack } from '../index.js';
import { atSea, inshore, table, wind } from '../test-support/table.js';

test('§6.2 the cup holds nine winds, four bonus moves, two initiative chits and four of weather', () => {
  const kinds = table().cup.map((id) => defaultPack.chits.list.find((chit) => chit.id === id)?.kind);
  expect(['wind', 'bonus', 'initiative', 'weather'].map((kind) => kinds.filter((it) => it === kind).length)).toEqual([
    9, 4, 2, 4,
  ]);
});

test.each([
  ['allied', 'british'],
  ['british', 'allied'],
] as const)('§6.0 with the initiative the %s side moves first', (first, second) => {
  const at = wind('mistral', first, {});
  expect([at.asked, at.act('done').asked, at.act('done').asked]).toEqual([
    `${first}:windMove`,
    `${second}:windMove`,
    'chance',
  ]);
});

test('§6.1 a chit that is drawn stays out of the cup, and its wind blows', () => {
  const at = table().draw('levanter').passTo();
  expect(at.cup).toHaveLength(18);
  expect(at.cup).not.toContain('levanter');
  expect(at.state.winds.mediterranean).toBe('levanter');
});

const blocks = {
  channel: [atSea('0410'), { ships: 1 }],
  levant: [atSea('2117'), { ships: 1 }],
  african: [atSea('P08'), { ships: 1 }],
} as const;

test.each([
  ['westerlies', 'channel'],
  ['scirocco', 'levant'],
  ['trades-2', 'african'],
])('§6.3 §9.0 the %s chit gives 9 points to the blocks of its area alone', (chit, block) => {
  const at = wind(chit, 'british', { blocks });
  expect(at.offers('activate').map((offer) => offer.block)).toEqual([block]);
  expect(at.move(block).block(block).move?.left).toBe(9);
});

test.each([
  ['british-2', 'british', 2],
  ['british-3', 'british', 3],
  ['allied-3', 'allied', 3],
  ['allied-4', 'allied', 4],
])('§6.4 the %s chit is for that side alone', (chit, side, allowance) => {
  const at = table({ blocks }).draw(chit);
  expect(at.view(null).activation).toMatchObject({ side, allowance });
  expect(at.act('done').asked).toBe('chance');
});

test('§6.4 a bonus chit moves one block, in any area', () => {
  const at = table({ blocks }).draw('british-2');
  expect(at.offers('activate')).toHaveLength(3);
  expect(at.move('levant', 'halt').refusal('activate', { block: 'channel' })).toBe('NOT_ACTIVATED');
});

test('§6.5 the first initiative chit brings raids, then an event, then a change of initiative; the second ends the turn', () => {
  const at = table({ blocks: { brest: [inshore('bantry-bay'), { ships: 1 }] } }).draw('initiative-2');
  expect(at.asked).toBe('allied:raids');
  expect(at.act('done').state.initiative).toBe('allied');
  expect(at.roll(3, 3).state).toMatchObject({ initiative: 'british', turn: 1 });
  expect(at.draw('initiative-1').state).toMatchObject({ initiative: 'british', turn: 2 });
});
