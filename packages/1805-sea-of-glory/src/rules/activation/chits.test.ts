import { expect, test } from 'vitest';
import { defaultPack } from '../../pack/index.js';
import { table, wind } from '../../testing/shortcuts.js';
import { inshore } from '../../testing/sketch.js';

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
  const at = table()
    .roll({ chit: ['levanter'] })
    .passTo();
  expect(at.cup).toHaveLength(18);
  expect(at.cup).not.toContain('levanter');
  expect(at.state.winds.mediterranean).toBe('levanter');
});

test('§6.5 the first initiative chit brings raids, then an event, then a change of initiative; the second ends the turn', () => {
  const at = table({ blocks: { brest: [inshore('bantry-bay'), { ships: 1 }] } }).roll({ chit: ['initiative-2'] });
  expect(at.asked).toBe('allied:raids');
  expect(at.act('done').state.initiative).toBe('allied');
  expect(at.roll({ randomEvent: [3, 3] }).state).toMatchObject({ initiative: 'british', turn: 1 });
  expect(at.roll({ chit: ['initiative-1'] }).state).toMatchObject({ initiative: 'british', turn: 2 });
});
