import { overridePack } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { defaultPack } from './index.js';

const cardIn = (changes, id) =>
  engine
    .createEngine(overridePack(defaultPack, { id: 'mine', bridgeDeck: { cards: [{ id, ...changes }] } }))
    .pack.bridgeDeck.cards.find((card) => card.id === id);

/** What each kind of default card was in 0.1.0. */
const RELEASED = {
  'smart-helm': { effect: { op: 'modify', roll: 'tack', who: 'self', by: 3 } },
  'steal-her-wind': { effect: { op: 'modify', roll: 'hullBonus', who: 'enemy', by: -2 }, needs: 'weatherGauge' },
  'three-cheers': { effect: { op: 'raiseMorale', by: 1 } },
  'nail-the-colours': { effect: { op: 'cancelStrike' } },
  'wind-backs': { effect: { op: 'shiftWind', by: -1 } },
  squall: { effect: { op: 'hit', who: 'both', if: 'mediumSail', track: 'rigging', by: 1 } },
  'fresh-gust': { effect: { op: 'clearSmoke' } },
  'gun-bursts': { effect: { op: 'hit', who: 'self', if: 'firedThisTurn', track: 'crew', by: 1 } },
  'officer-falls': { effect: { op: 'moraleCheck', who: 'both', if: 'hitThisTurn', dice: 1 } },
};

test("§1.7 a whole pack of 0.1.0 has today's cards", () => {
  const cards = defaultPack.bridgeDeck.cards.map((card) => {
    const { id, title, text, copies, type } = card;
    return RELEASED[id] ? { id, title, text, copies, type, ...RELEASED[id] } : card;
  });
  expect(engine.createEngine({ ...defaultPack, bridgeDeck: { ...defaultPack.bridgeDeck, cards } }).pack).toEqual(
    defaultPack,
  );
});

test.each([
  [
    'steal-her-wind',
    { effect: { by: -3 } },
    { roll: 'hullBonus', on: 'enemy', needs: ['weatherGauge'], effects: [{ op: 'modify', by: -3 }] },
  ],
  ['smart-helm', { needs: 'weatherGauge' }, { needs: ['weatherGauge'], effects: [{ by: 3 }] }],
  ['three-cheers', { effect: { by: 2 } }, { needs: ['shaken'], effects: [{ op: 'moveMarker', by: 2 }] }],
  [
    'squall',
    { effect: { track: 'crew' } },
    { on: 'both', needs: ['mediumSail'], effects: [{ track: 'crew', hits: 1 }] },
  ],
])('§1.7 changes of 0.1.0 to a part of %s keep the rest', (id, changes, card) => {
  expect(cardIn(changes, id)).toMatchObject(card);
});

test('a mistake in an old effect is still refused', () => {
  expect(() => cardIn({ effect: { op: 'explode' } }, 'squall')).toThrow('["squall"].effects[0].op');
});
