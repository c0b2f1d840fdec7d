import { describe, expect, test } from 'vitest';
import { defaultPack } from '../../pack/index.js';
import { BRITISH_INITIATIVE, begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });

describe('Play Now cards', () => {
  test('§1.7 a card that is held or discarded cannot be drawn, and an empty deck is reshuffled', () => {
    const table = begin('housekeeping', {
      hands: { british: ['nail-the-colours'] },
      discards: ['smart-helm'],
    });
    expect(
      ['nail-the-colours', 'smart-helm'].map((card) => table.offers.filter((offer) => offer.piece === card).length),
    ).toEqual([0, 1]);
    const discards = defaultPack.bridgeDeck.cards.flatMap(({ id, copies }) => Array(copies).fill(id));
    expect(begin('housekeeping', { discards }).draw('smart-helm').view().deckSize).toBe(39);
  });
});

test('§17.7 the initiative player draws one card, which only he sees', () => {
  const table = keep({}, { ...BRITISH_INITIATIVE }).draw('smart-helm');
  expect(table.state.sides.map(({ hand }) => hand)).toEqual([[], ['smart-helm']]);
  expect(JSON.stringify(table.view('american'))).not.toContain('smart-helm');
  expect(table.view('american')).toMatchObject({ deckSize: 39, sides: [{ handSize: 0 }, { handSize: 1 }] });
});
