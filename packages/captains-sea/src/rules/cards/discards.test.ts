import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

const SIX = ['as-you-bear', 'damp-powder', 'grapnels-away', 'marines-aloft', 'smart-helm', 'wet-the-sails'];
const on = (card: string, ship = 'alert') => ({ card, ship });

const fire = (hands: Setting['hands'], order = {}) =>
  atTheGuns({ alert: { morale: 'fair', tasks: { starboardForeGuns: 3 } }, hands }).act('fire', {
    ...BROADSIDE,
    sections: 'fore',
    ...order,
  });
const atDamage = (aim: string) =>
  fire({ american: SIX.slice(0, 4) }, { aim })
    .act('pass')
    .roll({ attack: [6, 6, 6] })
    .act('pass')
    .roll({ defense: times(4, 1) });

test("§1.7.3 the rulebook's example: three cards for three attack dice give +1 on each, and there is no fourth", () => {
  const table = fire({ american: SIX.slice(1, 5) });
  for (const card of SIX.slice(1, 4)) table.act('discardForBonus', on(card));
  expect(table.refusal('discardForBonus', on('smart-helm'))).toBe('NO_DIE_FOR_BONUS');
  expect(
    table
      .act('pass')
      .roll({ attack: [4, 4, 4] })
      .results('attack'),
  ).toEqual([5, 5, 5]);
});

test('§1.7.3 one discard changes one die, and never an enemy die', () => {
  const table = fire({ american: ['smart-helm'], british: ['wet-the-sails'] });
  expect(table.refusal('discardForBonus', on('wet-the-sails'))).toBe('NO_DIE_FOR_BONUS');
  expect(
    table
      .act('pass')
      .act('discardForBonus', on('smart-helm'))
      .roll({ attack: [4, 4, 4] })
      .results('attack'),
  ).toEqual([5, 4, 4]);
});

test.each([
  ['high', 9 + 1 + 1],
  ['low', 9 - 1 - 1],
])('§1.7.3 on the damage dice it helps toward the aim: %s makes %i', (aim, total) => {
  const table = fire({ american: ['smart-helm'] }, { aim })
    .act('pass')
    .roll({ attack: [6, 6, 6] })
    .act('pass')
    .roll({ defense: times(4, 1) });
  expect(
    table
      .act('discardForBonus', on('smart-helm'))
      .roll({ damage: [3, 3, 3] })
      .results('damage'),
  ).toEqual([total]);
});

test.each([
  ['low', 0, 4],
  ['low', 1, 3],
  ['low', 3, 3],
  ['high', 2, 4],
  ['high', 3, 5],
])('§1.7.3 §11.4.11 aiming %s with %i discards, an odd die of 3 reads %i against a handy crew', (aim, cards, odd) => {
  const table = fire({ american: SIX.slice(0, 4) }, { aim })
    .act('pass')
    .roll({ attack: [6, 6, 6] })
    .act('pass')
    .roll({ defense: times(4, 1) });
  for (const card of SIX.slice(0, cards)) table.act('discardForBonus', on(card));
  if (cards < 3) table.act('pass');
  expect(table.roll({ damage: [1, 1, 3] }).events('moraleEffect')).toMatchObject([
    { ship: 'bold', roll: { total: odd } },
  ]);
});

test('§11.4.7 §1.7.3 a fragile hull rerolls the 6 that fails, and keeps the one that a discard saves', () => {
  const hands = { american: ['found-the-range', 'found-the-range'], british: ['smart-helm'] };
  const table = atTheGuns({ hands, cards: { bold: { hullStrength: 'fragile' } } }).act('fire', BROADSIDE);
  table
    .act('pass')
    .act('pass')
    .roll({ attack: times(6, 6) })
    .act('discardForBonus', on('smart-helm', 'bold'));
  table.act('playCard', on('found-the-range', 'bold')).act('playCard', on('found-the-range', 'bold'));
  expect(table.roll({ defense: [6, 6, 2, 2], defenseReroll: [1] }).results('defense')).toEqual([
    6 - 2 + 1,
    1 - 2,
    0,
    0,
  ]);
});

test.each([
  ['low', 9 - 1],
  ['high', 9 + 1],
])('§1.7.3 §11.4.11 aiming %s, the player picks the damage die and the sign', (aim, total) => {
  const discards = atDamage(aim).offers.filter((offer) => offer.type === 'discardForBonus' && offer.card === SIX[0]);
  const results = discards.map((offer) => {
    const table = atDamage(aim)
      .act(offer.type, offer)
      .act('pass')
      .roll({ damage: [3, 3, 3] });
    return `${table.results('damage')[0] - total} ${table.events('moraleEffect')[0].roll.total}`;
  });
  // The odd die is 3, and 1 more for a handy target.
  expect(results.toSorted()).toEqual(['-1 3', '-1 4', '1 4', '1 5']);
});

test('§1.7.3 each damage die takes one card, and no other roll takes a minus', () => {
  const table = atDamage('low').act('discardForBonus', { ...on(SIX[0]), die: 'odd', by: 1 });
  expect(table.refusal('discardForBonus', { ...on(SIX[1]), die: 'odd', by: -1 })).toBe('NO_DIE_FOR_BONUS');
  table.act('discardForBonus', on(SIX[1])).act('discardForBonus', { ...on(SIX[2]), die: 'plain', by: 1 });
  expect(table.roll({ damage: [3, 3, 3] }).results('damage')).toEqual([9 - 1 + 1 - 1 + 1]);
  const attack = fire({ american: ['smart-helm'] });
  expect(attack.refusal('discardForBonus', { ...on('smart-helm'), die: 'plain', by: -1 })).toBe('NO_DIE_FOR_BONUS');
});
