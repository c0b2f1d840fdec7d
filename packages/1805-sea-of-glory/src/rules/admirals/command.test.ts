import { expect, test } from 'vitest';
import { encounter, wind } from '../../testing/shortcuts.js';
import type { Contents } from '../../testing/sketch.js';

test('§8.0 a fleet needs no admiral to move, and one who is aboard goes with it', () => {
  const at = wind('noreaster', 'british', { ports: { plymouth: { ships: 2, admirals: ['calder', 'nelson'] } } });
  at.act('sortie', { port: 'plymouth' }).first('pickShip').first('putToSea').go('loose');
  at.act('sortie', { port: 'plymouth' })
    .first('pickShip')
    .act('pickAdmiral', { admiral: 'nelson' })
    .first('putToSea')
    .go('loose');
  expect([...at.state.blocks.british, at.harbour('plymouth')].map(({ admirals }) => admirals)).toEqual([
    [],
    ['nelson'],
    ['calder'],
  ]);
});

const commanders = (british: Contents, allied: Contents) =>
  encounter(british, allied)
    .roll({ weatherGauge: [1, 1] })
    .all('engaged')
    .map(({ commander }) => commander);
const allied = (contents: Contents) => {
  const [, commander] = commanders({ ships: 1 }, contents);
  return commander?.admiral ?? commander?.nation;
};

test('§8.2 §2.6 seniority 4 commands seniority 5', () => {
  expect(commanders({ ships: 1, admirals: ['collingwood', 'nelson'] }, { ships: 1 })[0]?.admiral).toBe('nelson');
});

test('§8.2 Gravina commands only where Spanish ships outnumber the French', () => {
  expect(allied({ ships: 2, spanish: 3, admirals: ['villeneuve', 'gravina'] })).toBe('gravina');
  expect(allied({ ships: 3, spanish: 3, admirals: ['villeneuve', 'gravina'] })).toBe('villeneuve');
  expect(allied({ ships: 3, spanish: 3, admirals: ['gravina'] })).toBe('french');
});

test('§8.3 a squadron commander leads ten ships, but not eleven', () => {
  expect(allied({ ships: 10, admirals: ['missiessy'] })).toBe('missiessy');
  expect(allied({ ships: 10, wrecked: 1, admirals: ['missiessy'] })).toBe('french');
});

test('§8.4 a generic admiral of the larger navy commands where no named one may', () => {
  expect(commanders({ ships: 1 }, { ships: 1 })[0]).toMatchObject({ admiral: null, nation: 'british' });
  expect(allied({ ships: 1, spanish: 2, admirals: ['villeneuve'] })).toBe('spanish');
});

test('§8.5 the commander’s Seamanship, and no other’s, is added to the weather gauge', () => {
  const { british } = encounter({ ships: 1, admirals: ['keith', 'nelson'] }, { ships: 1 })
    .roll({ weatherGauge: [2, 1] })
    .last('gaugeRolled');
  expect(british).toMatchObject({
    modifiers: [{ id: 'modifier.seamanship', reason: 'Seamanship', value: 1 }],
    total: 3,
  });
});

test('§8.6 Villeneuve’s Command is lower only against a fleet that Nelson commands', () => {
  const villeneuve = (...admirals: string[]) =>
    commanders({ ships: 1, admirals }, { ships: 1, admirals: ['villeneuve'] })[1]?.command;
  expect([villeneuve('nelson'), villeneuve('calder'), villeneuve('nelson', 'cornwallis')]).toEqual([2, 3, 3]);
});
