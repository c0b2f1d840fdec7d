import type { Catalogue } from '@age-of-sail/core';

/** The English for the bridge cards. */
export const cards: Catalogue = {
  'prompt.discard': 'Discard down to your hand limit.',
  'action.playCard': 'Play {card} on {ship}.',
  'action.discard': 'Discard {card} from your hand.',
  'event.cardPlayed':
    'The {player} player {hasShip, select, true {plays {card} on {ship}.} other {draws {card}: {text}}}',
  'event.cardDiscarded':
    'The {player} player discards {card} {why, select, bonus {for a bonus} handLimit {to meet the hand limit} other {unplayed from the deal}}.',
  'refusal.CARD_NOT_HELD': '{card} is not in your hand.',
  'refusal.CARD_NOT_PLAYABLE': '{card} cannot be played on that ship now. {text}',
  'message.card': '{card}',
  'event.cardDrawn': 'The {player} player draws {hasCard, select, true {the card {card}} other {a card}}.',
  'event.reshuffled': 'The bridge deck is reshuffled.',
  'roll.bridgeCard': "the {player} player's bridge card",
  'event.windShifted': 'The wind now blows toward the {wind}.',
  'action.discardForBonus':
    "Discard {card} to {changes, select, own {improve one of {ship}'s dice} enemy {take 1 from a die of {ship}'s check for fire} other {{raises, select, true {add 1 to} other {take 1 from}} {changes, select, odd {{ship}'s odd-coloured damage die} other {one of {ship}'s plain damage dice}}}}.",
  'refusal.NO_DIE_FOR_BONUS':
    'A discard improves one of your own dice, and each die only once.{namesDie, select, true { Give `die` and `by` together, on the damage roll, for any change but the usual one.} other {}}',
  'meaning.NO_DIE_FOR_BONUS': 'No such die is left for you to change in that way.',
  'modifier.discard': 'discard',
  'prompt.cards':
    "Declare any cards before {shipsCount, plural, one {{ships}'s {purpose}} other {the {purpose} of {ships}}}.",
  'modifier.card': '{card}',
  'prompt.rally': 'Play a card to raise morale?',
  'prompt.reprieve': 'Your crew would strike. Play a card to stop them?',
};
