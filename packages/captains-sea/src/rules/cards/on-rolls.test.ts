import { expect, test } from 'vitest';
import { alongside, atTheGuns, BROADSIDE, begin, type Setting } from '../../testing/shortcuts.js';

const on = (card: string, ship = 'alert') => ({ card, ship });

const fire = (hands: Setting['hands'], order = {}) =>
  atTheGuns({ alert: { morale: 'fair', tasks: { starboardForeGuns: 3 } }, hands }).act('fire', {
    ...BROADSIDE,
    sections: 'fore',
    ...order,
  });

test('§1.7.3 §1.7.4 the side without the initiative declares first, and all is declared before any die', () => {
  const table = begin('speed', { hands: { american: ['smart-helm'], british: ['smart-helm'] } });
  expect([table.asked, table.act('pass').asked, table.events('rolled')]).toEqual([
    'british cards',
    'american cards',
    [],
  ]);
  expect(
    table
      .act('pass')
      .roll({ hullBonus: [3] })
      .refusal('discardForBonus', { player: 'american', ...on('smart-helm') }),
  ).toBe('WRONG_PLAYER');
});

test('§1.7.4 §11.4.5 the cards of both sides add up on every die, two copies among them', () => {
  const table = fire({ american: ['as-you-bear', 'as-you-bear', 'smart-helm'], british: ['damp-powder'] });
  table.act('playCard', on('damp-powder')).act('playCard', on('as-you-bear')).act('playCard', on('as-you-bear'));
  expect(table.view().roll?.throws[0].modifiers).toMatchObject([
    { reason: 'Damp Powder', value: -1 },
    { reason: 'As You Bear', value: 1 },
    { reason: 'As You Bear', value: 1 },
  ]);
  expect(
    table
      .act('discardForBonus', on('smart-helm'))
      .roll({ attack: [4, 4, 4] })
      .results('attack'),
  ).toEqual([6, 5, 5]);
});

test('§1.7.2 a card is played only on the roll and the ship that it names, and only if its condition holds', () => {
  const hands = { american: ['smart-helm', 'steal-her-wind', 'wet-the-sails'] };
  const codes = (y: number) => {
    const table = begin('speed', { hands, bold: { y } });
    return [on('smart-helm'), on('wet-the-sails', 'bold'), on('wet-the-sails'), on('steal-her-wind', 'bold')].map(
      (it) => table.refusal('playCard', it),
    );
  };
  expect(codes(1)).toEqual(['CARD_NOT_PLAYABLE', 'CARD_NOT_PLAYABLE', undefined, undefined]);
  expect(codes(0)[3]).toBe('CARD_NOT_PLAYABLE');
});

test('§6.0 a card played on a tied initiative roll is used up', () => {
  const table = begin('initiative', { hands: { british: ['seize-the-moment'] } }).act(
    'playCard',
    on('seize-the-moment', 'bold'),
  );
  expect(table.roll({ initiative: [4, 1, 4, 1] }).results('initiative')).toEqual([3, 3, 3, 1]);
});

test('§1.7.5 a card overrides the rules: it can lower an enemy die, and so make a crack crew strike', () => {
  const table = begin('housekeeping', {
    bold: { quality: 'crack', crew: 0 },
    hands: { american: ['do-you-strike'] },
  });
  expect(
    table
      .act('playCard', on('do-you-strike', 'bold'))
      .roll({ strike: [1] })
      .ship('bold').fate,
  ).toBe('struck');
});

test('§1.7.2 a hand with nothing that applies is asked like any other', () => {
  const asked = (card: string) => [
    fire({ british: [card] }).asked,
    begin('housekeeping', { alert: { morale: 'fair' }, hands: { american: [card] } }).asked,
    begin('housekeeping', { alert: { crew: 0 }, hands: { american: [card] } })
      .act('pass')
      .roll({ strike: [1] }).asked,
    begin('housekeeping', alongside({ hands: { british: [card] } }, 'grappled')).act('disengage', { ship: 'alert' })
      .asked,
  ];
  for (const card of ['damp-powder', 'three-cheers', 'nail-the-colours', 'smart-helm']) {
    expect(asked(card)).toEqual(['british cards', 'american rally', 'american reprieve', 'chance']);
  }
});
