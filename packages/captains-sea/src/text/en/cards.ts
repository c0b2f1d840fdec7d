import type { Catalogue } from '@age-of-sail/core';

/** The English for the bridge cards. */
export const cards: Catalogue = {
  'prompt.discard': 'Discard {isOverLimit, select, true {down to your hand limit} other {a card of your choice}}.',
  'action.playCard': 'Play {card} on {ship}.',
  'action.discard': 'Discard {card} from your hand.',
  'event.cardPlayed':
    'The {player} player {hasShip, select, true {plays {card} on {ship}.} other {draws {card}: {text}}}',
  'event.cardDiscarded':
    'The {player} player discards {card} {why, select, bonus {for a bonus} handLimit {to meet the hand limit} effect {for an effect} other {unplayed from the deal}}.',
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
    "{moment, select, turn {Play any cards as the turn begins} impulse {Play any cards before fire is declared} other {{moment, select, afterRoll {Play any cards after} other {Declare any cards before}} {shipsCount, plural, one {{ships}'s {purpose}} other {the {purpose} of {ships}}}}}.",
  'modifier.card': '{hasCard, select, true {{card}} other {special effect}}',
  'prompt.rally': 'Play a card as housekeeping begins?',
  'prompt.reprieve': 'A crew would strike. Play a card first?',
  'prompt.applyCard':
    '{card} says: {text} Apply what is still to be done, in up to {left, plural, one {# step} other {# steps}}.',
  'action.applyEffect': '{effect}.',
  'phrase.effect':
    "{op, select, modify {{ship}: {bySign, select, plus {add {by} to} other {take {bySize} from}} her roll} reroll {{ship}: reroll {which, select, lowest {her lowest die} highest {her highest die} failures {each die that failed} successes {each die that succeeded} other {all her dice}}} hit {{ship}: take {hits, plural, one {a hit} other {# hits}} on her {track}} startFire {{ship}: catch fire} putOutFire {{ship}: put out the fire} moveMarker {{ship}: move her {marker} marker {bySign, select, plus {up} other {down}} {bySize}} moraleCheck {{ship}: check morale with {dice, plural, one {one die} other {# dice}}} reload {{ship}: finish loading the {section}} cancelStrike {{ship}: fight on} draw {{ship}'s captain draws {cards, plural, one {a card} other {# cards}}} discard {{ship}'s captain discards {cards, plural, one {a card} other {# cards}}} shiftWind {Shift the wind {bySize} {bySign, select, plus {clockwise} other {anticlockwise}}} other {Clear away all smoke}}",
  'event.markerMoved': "{ship}'s {marker} marker goes {bySign, select, plus {up} other {down}} {bySize}.",
  'roll.reroll': "{ship}'s reroll",
};
