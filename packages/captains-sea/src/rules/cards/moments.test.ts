import { describe, expect, test } from 'vitest';
import { atTheGuns, begin, loading } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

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
/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });

test("§1.7.2 a card for an impulse is played after the reloading, and in time for that impulse's fire", () => {
  const card = { moment: 'impulse', effects: [{ op: 'reload', section: 'starboardFore' }] };
  const alert = { tasks: { starboardForeGuns: 1 }, loads: { starboardFore: loading('chain', 9) } };
  const table = atTheGuns(holding(card, { alert }));
  expect([table.state.impulse, table.asked, table.view().roll]).toEqual([1, 'american cards', null]);
  expect([table.act('playCard', on('it')).state.impulse, table.asked]).toEqual([1, 'american fire']);
  expect(JSON.stringify(table.view('british'))).not.toContain('chain');
});

test('§1.7.2 a card is refused at a moment that is not its own', () => {
  const pack = deckWith({ early: { moment: 'turn' }, late: { moment: 'housekeeping' } });
  const table = begin('crew', { pack, hands: { american: ['late'] } });
  expect([table.asked, table.refusal('playCard', { card: 'late', ship: 'alert' })]).toEqual([
    'american cards',
    'CARD_NOT_PLAYABLE',
  ]);
});
