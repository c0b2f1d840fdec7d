import { describe, expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';

const on = (card: string, ship = 'alert') => ({ card, ship });

describe('the hand', () => {
  test('§1.7.2 a card that raises morale is played at the start of housekeeping', () => {
    const table = begin('housekeeping', {
      alert: { morale: 'strikeCheck' },
      hands: { american: ['smart-helm', 'three-cheers'] },
    });
    expect(table.refusal('playCard', on('smart-helm'))).toBe('CARD_NOT_PLAYABLE');
    expect(table.act('playCard', on('three-cheers')).act('pass').ship('alert').morale).toBe('unfit');
  });
});

describe('after a broadside', () => {
  test('§3.4 a card lifts morale no higher than handy', () => {
    const cheer = {
      id: 'cheer',
      title: 'Cheer',
      text: 'Up three.',
      copies: 2,
      type: 'hold',
      effect: { op: 'raiseMorale', by: 3 },
    } as const;
    const bridgeDeck = { source: { kind: 'reconstructed', note: 'For this test.' }, cards: [cheer] } as const;
    const table = begin('housekeeping', {
      pack: { bridgeDeck },
      alert: { morale: 'fair' },
      hands: { american: ['cheer'] },
    });
    expect(table.act('playCard', { card: 'cheer', ship: 'alert' }).ship('alert').morale).toBe('handy');
  });
});
