import { expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });
const on = (ship = 'alert') => ({ card: 'it', ship });

test('§1.7.5 a card does several things, each with all that follows from it before the next', () => {
  const effects = [{ op: 'moraleCheck', dice: 1 }, { op: 'startFire' }];
  const table = begin('crew', holding({ moment: 'turn', on: 'enemy', effects })).act('playCard', on('bold'));
  expect([table.ship('bold').onFire, table.view().card?.id]).toEqual([false, 'it']);
  expect(table.roll({ morale: [1] }).ship('bold')).toMatchObject({ morale: 'fair', onFire: true });
});

test("§1.7.5 an effect for the other side falls on its ship that is nearest to the card's", () => {
  const effects = [
    { op: 'hit', track: 'rigging', hits: 1 },
    { op: 'hit', track: 'rigging', hits: 2, on: 'enemy' },
  ];
  const table = begin('crew', holding({ moment: 'turn', effects }, { dash: { x: -2 } })).act('playCard', on());
  expect(table.state.ships.map(({ rigging }) => rigging)).toEqual([9, 10, 8]);
});

test('§1.7.1 a captain with two ships draws once for a Play Now card', () => {
  const pack = deckWith({
    news: { type: 'playNow', copies: 1, effects: [{ op: 'draw', cards: 1 }] },
    spare: { moment: 'strike' },
  });
  const table = begin('draw', { pack, consort: {} }).draw('news').draw('spare');
  expect([table.state.turn, table.state.sides[0].hand]).toEqual([2, ['spare']]);
});
