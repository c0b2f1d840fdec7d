import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, begin, newTable, times } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });
const on = (ship = 'alert') => ({ card: 'it', ship });

/** Three attack dice of a fair crew, thrown with a card in hand for afterwards. */
const thrown = (effects, attack) =>
  atTheGuns(
    holding(
      { moment: 'afterRoll', roll: 'attack', effects },
      { alert: { morale: 'fair', tasks: { starboardForeGuns: 3 } } },
    ),
  )
    .act('fire', { ...BROADSIDE, sections: 'fore' })
    .act('pass')
    .roll({ attack });

test('§1.7.4 §1.7.5 a card that says so is played once the dice are seen, and no discard is', () => {
  const table = thrown([{ op: 'modify', by: 1 }], [4, 1, 5]);
  expect([table.asked, table.view('british').roll?.throws[0].faces]).toEqual(['american cards', [4, 1, 5]]);
  expect(table.refusal('discardForBonus', on())).toBe('NO_DIE_FOR_BONUS');
  expect(table.act('playCard', on()).state.attacks[0].hits).toBe(2);
  expect(thrown([{ op: 'modify', by: 1 }], [4, 1, 5]).act('pass').state.attacks[0].hits).toBe(1);
});

test.each([
  ['lowest', [6], [4, 6, 5], 2],
  ['highest', [2], [4, 1, 2], 0],
  ['failures', [6, 6], [6, 6, 5], 3],
  ['successes', [1], [4, 1, 1], 0],
  ['all', [5, 2, 2], [5, 2, 2], 1],
])('§1.7.5 of 4, 1 and 5, a reroll of %s with %o leaves %o', (which, reroll, faces, hits) => {
  const table = thrown([{ op: 'reroll', which }], [4, 1, 5])
    .act('playCard', on())
    .roll({ reroll });
  expect([table.results('attack').slice(-3), table.state.attacks[0]?.hits ?? 0]).toEqual([faces, hits]);
});

test('§11.4.8 §11.4.11 the tables read the damage dice as they lie after a reroll, discards included', () => {
  const pack = deckWith({ it: { moment: 'afterRoll', roll: 'damage', effects: [{ op: 'reroll', which: 'lowest' }] } });
  const table = atTheGuns({ pack, hands: { american: ['it', 'it'] } }).act('fire', { ...BROADSIDE, aim: 'high' });
  table
    .act('pass')
    .roll({ attack: times(6, 6), defense: times(4, 1) })
    .act('discardForBonus', on());
  table
    .act('pass')
    .roll({ damage: [3, 3, 1] })
    .act('playCard', on())
    .roll({ reroll: [5] });
  // A handy crew aiming high has +2, and the discard +1. The odd die has +1 for a handy target.
  expect([table.results('damage'), table.events('moraleEffect')[0].roll.total]).toEqual([[10, 14], 6]);
});

test('§1.7.5 a card that names no roll is for any', () => {
  const card = { moment: 'beforeRoll', effects: [{ op: 'modify', by: 2 }] };
  expect(
    begin('speed', holding(card))
      .act('playCard', on())
      .roll({ hullBonus: [1, 1] })
      .results('hullBonus'),
  ).toEqual([3, 1]);
});

/** Bold lies dead ahead of Alert, whose bow chasers have been ordered to fire. */
const chasing = (card, bold = {}) =>
  atTheGuns(holding(card, { bold: { x: 0, y: 3, ...bold } })).act('fireChaser', {
    ship: 'alert',
    target: 'bold',
    end: 'bow',
  });

test.each([{ roll: 'chaser' }, {}])(
  "§1.7.5 §11.9 a card for %o changes a chaser's dice, and no discard does",
  (roll) => {
    const table = chasing({ moment: 'beforeRoll', ...roll, effects: [{ op: 'modify', by: 1 }] });
    expect(table.refusal('discardForBonus', on())).toBe('NO_DIE_FOR_BONUS');
    expect(table.engine.loadGame(table.engine.saveGame(table.state))).toEqual(table.state);
    const { rigging, hitThisTurn } = table
      .act('playCard', on())
      .roll({ chaser: [5, 4] })
      .ship('bold');
    expect([rigging, hitThisTurn]).toEqual([9, true]);
  },
);

test("§1.7.5 §11.9 each ship's chasers can be rolled again, and hit only as they finally lie", () => {
  const card = { moment: 'afterRoll', roll: 'chaser', on: 'enemy', effects: [{ op: 'reroll', which: 'successes' }] };
  const table = atTheGuns(holding(card, { bold: { x: 0, y: 3, chasersDue: {} } }))
    .act('fireChaser', { ship: 'bold', target: 'alert', end: 'stern' })
    .act('fireChaser', { ship: 'alert', target: 'bold', end: 'bow' })
    .roll({ chaser: [6, 6] });
  expect(table.engine.loadGame(table.engine.saveGame(table.state))).toEqual(table.state);
  table.act('playCard', on('bold')).roll({ reroll: [6, 2], chaser: [6, 6] });
  expect([table.ship('alert').rigging, table.ship('bold').rigging]).toEqual([9, 8]);
});

test('§11.9 with no such card in the deck, nobody is asked about the chasers', () => {
  expect(chasing({ moment: 'beforeRoll', roll: 'attack', effects: [{ op: 'modify', by: 1 }] }).asked).toBe('chance');
});

test('§1.7.5 §11.4.7 a card reaches the dice that a firm hull, or another card, has rolled again', () => {
  const card = { moment: 'afterRoll', roll: 'defense', on: 'enemy', effects: [{ op: 'reroll', which: 'successes' }] };
  const table = atTheGuns(
    holding(card, { cards: { bold: { hullStrength: 'firm' } }, hands: { american: ['it', 'it'] } }),
  )
    .act('fire', BROADSIDE)
    .act('pass')
    .roll({ attack: times(6, 6), defense: [1, 2, 2, 2], defenseReroll: [6] });
  table.act('playCard', on('bold')).roll({ reroll: [5] });
  table.act('playCard', on('bold')).roll({ reroll: [3] });
  expect([table.events('rerolled').map(({ faces }) => faces), table.state.attacks[0].hits]).toEqual([
    [[1], [6], [5]],
    6,
  ]);
});

test('§19.0 §2.0 the roll for a tied bid comes before the deal, so nobody has a card for it', () => {
  const bid = { side: 'american', points: 2 };
  const table = newTable({ bidding: true }).act('bid', bid).act('bid', bid);
  expect([table.asked, table.state.sides.flatMap(({ hand }) => hand)]).toEqual(['chance', []]);
  expect(table.roll({ bid: [6, 1] }).asked).toBe('american setup, british setup');
});
