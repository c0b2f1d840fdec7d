import { describe, expect, test } from 'vitest';
import { defaultPack } from '../pack/index.js';
import { alongside, atTheGuns, BROADSIDE, begin, type Layout, times } from '../test-support/table.js';

const SIX = ['as-you-bear', 'damp-powder', 'grapnels-away', 'marines-aloft', 'smart-helm', 'wet-the-sails'];
const on = (card: string, ship = 'alert') => ({ card, ship });

describe('Play Now cards', () => {
  const drawn = (card: string, layout: Layout = {}) => begin('housekeeping', layout).draw(card);

  test('§1.7.1 one is shown and carried out at once, and the deck is reshuffled', () => {
    const table = drawn('wind-veers', { state: { discards: ['smart-helm'] } });
    expect([table.state.wind, table.state.discards, table.view().deckSize]).toEqual([2, [], 40]);
    expect(table.view('british').events).toContainEqual(
      expect.objectContaining({ type: 'cardPlayed', card: 'wind-veers' }),
    );
  });

  test('§1.7.1 one that does not apply does nothing, and the deck is still reshuffled', () => {
    const table = drawn('gun-bursts', { bold: { firedThisTurn: true }, state: { discards: ['smart-helm'] } });
    expect([table.state.ships.map(({ crew }) => crew), table.state.discards]).toEqual([[10, 10], []]);
  });

  test('§1.7.1 the reshuffle follows the event, and takes the cards that were discarded during it', () => {
    const table = drawn('officer-falls', { bold: { hitThisTurn: true }, hands: { british: ['smart-helm'] } });
    table.act('discardForBonus', on('smart-helm', 'bold')).dice(6);
    expect([table.state.turn, table.state.discards, table.view().deckSize]).toEqual([2, [], 40]);
  });

  test('§1.7.1 each event falls on the ships that its card names', () => {
    const fired = { firedThisTurn: true };
    expect(drawn('gun-bursts', { alert: fired, bold: fired }).state.ships.map(({ crew }) => crew)).toEqual([9, 10]);
    expect(drawn('squall', { alert: { sail: 'fighting' } }).state.ships.map(({ rigging }) => rigging)).toEqual([10, 9]);
    expect(
      drawn('officer-falls', { bold: { hitThisTurn: true } })
        .dice(1)
        .state.ships.map(({ morale }) => morale),
    ).toEqual(['handy', 'fair']);
    expect(drawn('fresh-gust', { state: { smoke: [{ x: 0, y: 0, smoke2: 1, smoke1: 0 }] } }).state.smoke).toEqual([]);
  });

  test('§1.7.1 §1.2 a shift of wind can put a ship in irons, free one, or undo a maneuver', () => {
    const advance = { maneuver: 'advance', cost: 3, paid: 1 } as const;
    const table = drawn('wind-backs', {
      alert: { heading: 4, plot: advance },
      bold: { heading: 5 },
      consort: { heading: 2, plot: advance },
    });
    expect(table.view('american').ships).toMatchObject([
      { position: 'H', plot: null, irons: { turning: null } },
      { plot: advance, irons: null },
      { position: 'G', irons: null },
    ]);
  });

  test('§1.7 a card that is held or discarded cannot be drawn, and an empty deck is reshuffled', () => {
    const table = begin('housekeeping', {
      hands: { british: ['nail-the-colours'] },
      state: { discards: ['smart-helm'] },
    });
    expect(
      ['nail-the-colours', 'smart-helm'].map((card) => table.offers.filter((offer) => offer.piece === card).length),
    ).toEqual([0, 1]);
    const discards = defaultPack.bridgeDeck.cards.flatMap(({ id, copies }) => Array(copies).fill(id));
    expect(begin('housekeeping', { state: { discards } }).draw('smart-helm').view().deckSize).toBe(39);
  });
});

describe('the hand', () => {
  test.each([
    ['handy', 6],
    ['fair', 5],
    ['unfit', 4],
  ])('§1.7.2 a %s crew holds %i cards, and discards after a draw beyond that', (morale, limit) => {
    const draw = (held: number) => {
      const table = begin('housekeeping', { alert: { morale }, hands: { american: SIX.slice(0, held) } });
      return (table.asked === 'american rally' ? table.act('pass') : table).draw('stout-timbers');
    };
    expect(draw(limit - 1).state.turn).toBe(2);
    const table = draw(limit);
    expect([table.asked, table.refusal('discard', { card: 'squall' })]).toEqual(['american discard', 'CARD_NOT_HELD']);
    expect(table.act('discard', { card: 'as-you-bear' }).state).toMatchObject({ turn: 2, discards: ['as-you-bear'] });
  });

  test('§1.7.2 a fall in morale cuts the hand at once', () => {
    const table = begin('housekeeping', { bold: { hull: { portAft: 0 }, crew: 0 }, hands: { british: SIX } })
      .act('pass')
      .dice(1);
    expect(table.asked).toBe('british discard');
  });

  test('§1.7.2 a card that raises morale is played at the start of housekeeping', () => {
    const table = begin('housekeeping', {
      alert: { morale: 'strikeCheck' },
      hands: { american: ['smart-helm', 'three-cheers'] },
    });
    expect(table.refusal('playCard', on('smart-helm'))).toBe('CARD_NOT_PLAYABLE');
    expect(table.act('playCard', on('three-cheers')).act('pass').ship('alert').morale).toBe('unfit');
  });
});

describe('cards on a roll', () => {
  const fire = (hands: Layout['hands'], order = {}) =>
    atTheGuns({ alert: { morale: 'fair', tasks: { starboardForeGuns: 3 } }, hands }).act('fire', {
      ...BROADSIDE,
      sections: 'fore',
      ...order,
    });

  test("§1.7.3 the rulebook's example: three cards for three attack dice give +1 on each, and there is no fourth", () => {
    const table = fire({ american: SIX.slice(1, 5) });
    for (const card of SIX.slice(1, 4)) table.act('discardForBonus', on(card));
    expect(table.refusal('discardForBonus', on('smart-helm'))).toBe('NO_DIE_FOR_BONUS');
    expect(table.act('pass').dice(4, 4, 4).results('attack')).toEqual([5, 5, 5]);
  });

  test('§1.7.3 one discard changes one die, and never an enemy die', () => {
    const table = fire({ american: ['smart-helm'], british: ['wet-the-sails'] });
    expect(table.refusal('discardForBonus', on('wet-the-sails'))).toBe('NO_DIE_FOR_BONUS');
    expect(table.act('pass').act('discardForBonus', on('smart-helm')).dice(4, 4, 4).results('attack')).toEqual([
      5, 4, 4,
    ]);
  });

  test.each([
    ['high', 9 + 1 + 1],
    ['low', 9 - 1 - 1],
  ])('§1.7.3 on the damage dice it helps toward the aim: %s makes %i', (aim, total) => {
    const table = fire({ american: ['smart-helm'] }, { aim })
      .act('pass')
      .dice(6, 6, 6)
      .act('pass')
      .dice(...times(4, 1));
    expect(table.act('discardForBonus', on('smart-helm')).dice(3, 3, 3).results('damage')).toEqual([total]);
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
      .dice(6, 6, 6)
      .act('pass')
      .dice(...times(4, 1));
    for (const card of SIX.slice(0, cards)) table.act('discardForBonus', on(card));
    if (cards < 3) table.act('pass');
    expect(table.dice(1, 1, 3).events('moraleEffect')).toMatchObject([{ ship: 'bold', roll: { total: odd } }]);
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
        .dice(3)
        .refusal('discardForBonus', { player: 'american', ...on('smart-helm') }),
    ).toBe('WRONG_PLAYER');
  });

  test('§1.7.4 §11.4.5 the cards of both sides add up on every die, two copies among them', () => {
    const table = fire({ american: ['as-you-bear', 'as-you-bear', 'smart-helm'], british: ['damp-powder'] });
    table.act('playCard', on('damp-powder')).act('playCard', on('as-you-bear')).act('playCard', on('as-you-bear'));
    expect(table.view().roll?.throws[0].modifiers).toEqual([
      { reason: 'Damp Powder', value: -1 },
      { reason: 'As You Bear', value: 1 },
      { reason: 'As You Bear', value: 1 },
    ]);
    expect(table.act('discardForBonus', on('smart-helm')).dice(4, 4, 4).results('attack')).toEqual([6, 5, 5]);
  });

  test('§11.4.7 §1.7.3 a fragile hull rerolls the 6 that fails, and keeps the one that a discard saves', () => {
    const hands = { american: ['found-the-range', 'found-the-range'], british: ['smart-helm'] };
    const table = atTheGuns({ hands, cards: { bold: { hullStrength: 'fragile' } } }).act('fire', BROADSIDE);
    table
      .act('pass')
      .act('pass')
      .dice(...times(6, 6))
      .act('discardForBonus', on('smart-helm', 'bold'));
    table.act('playCard', on('found-the-range', 'bold')).act('playCard', on('found-the-range', 'bold'));
    expect(table.dice(6, 6, 2, 2, 1).results('defense')).toEqual([6 - 2 + 1, 1 - 2, 0, 0]);
  });

  const atDamage = (aim: string) =>
    fire({ american: SIX.slice(0, 4) }, { aim })
      .act('pass')
      .dice(6, 6, 6)
      .act('pass')
      .dice(...times(4, 1));

  test.each([
    ['low', 9 - 1],
    ['high', 9 + 1],
  ])('§1.7.3 §11.4.11 aiming %s, the player picks the damage die and the sign', (aim, total) => {
    const discards = atDamage(aim).offers.filter((offer) => offer.type === 'discardForBonus' && offer.card === SIX[0]);
    const results = discards.map((offer) => {
      const table = atDamage(aim).act(offer.type, offer).act('pass').dice(3, 3, 3);
      return `${table.results('damage')[0] - total} ${table.events('moraleEffect')[0].roll.total}`;
    });
    // The odd die is 3, and 1 more for a handy target.
    expect(results.toSorted()).toEqual(['-1 3', '-1 4', '1 4', '1 5']);
  });

  test('§1.7.3 each damage die takes one card, and no other roll takes a minus', () => {
    const table = atDamage('low').act('discardForBonus', { ...on(SIX[0]), die: 'odd', by: 1 });
    expect(table.refusal('discardForBonus', { ...on(SIX[1]), die: 'odd', by: -1 })).toBe('NO_DIE_FOR_BONUS');
    table.act('discardForBonus', on(SIX[1])).act('discardForBonus', { ...on(SIX[2]), die: 'plain', by: 1 });
    expect(table.dice(3, 3, 3).results('damage')).toEqual([9 - 1 + 1 - 1 + 1]);
    const attack = fire({ american: ['smart-helm'] });
    expect(attack.refusal('discardForBonus', { ...on('smart-helm'), die: 'plain', by: -1 })).toBe('NO_DIE_FOR_BONUS');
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
    expect(table.dice(4, 1, 4, 1).results('initiative')).toEqual([3, 3, 3, 1]);
  });

  test('§1.7.5 a card overrides the rules: it can lower an enemy die, and so make a crack crew strike', () => {
    const table = begin('housekeeping', {
      bold: { quality: 'crack', crew: 0 },
      hands: { american: ['do-you-strike'] },
    });
    expect(table.act('playCard', on('do-you-strike', 'bold')).dice(1).ship('bold').fate).toBe('struck');
  });

  test('§1.7.2 a hand with nothing that applies is asked like any other', () => {
    const asked = (card: string) => [
      fire({ british: [card] }).asked,
      begin('housekeeping', { alert: { morale: 'fair' }, hands: { american: [card] } }).asked,
      begin('housekeeping', { alert: { crew: 0 }, hands: { american: [card] } })
        .act('pass')
        .dice(1).asked,
      begin('housekeeping', alongside({ hands: { british: [card] } }, 'grappled')).act('disengage', { ship: 'alert' })
        .asked,
    ];
    for (const card of ['damp-powder', 'three-cheers', 'nail-the-colours', 'smart-helm']) {
      expect(asked(card)).toEqual(['british cards', 'american rally', 'american reprieve', 'chance']);
    }
  });
});
