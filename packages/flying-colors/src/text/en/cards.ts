import type { Catalogue } from '@age-of-sail/core';

/** The English for the initiative cards. */
export const cards: Catalogue = {
  // Hands
  'prompt.discard': 'Discard a card before you draw, or finish.',
  'action.discard': 'Discard card {card}.',
  'event.cardsDrawn':
    'The {side} {cardsCount, plural, =0 {} other {draw {cards}, and }}now hold {handSize, plural, one {# card} other {# cards}}.',
  'event.shuffled': 'The {side} shuffle their discards into their deck.',
  'event.cardPlayed': 'The {side} play card {card} ({use}){hasShip, select, true { on {ship}} other {}}.',
  'refusal.CARD_NOT_HELD': 'That card is not in your hand.',
  'refusal.CARD_NOT_PLAYABLE': 'That card cannot be played that way now.',
  'roll.card': 'a {side} card',
  'roll.spareCard': 'a card that was not needed',

  // Round
  'option.initiativeCards': 'Initiative cards',
  'prompt.chooseCard': 'Choose an initiative card.',
  'prompt.chooseOrder': 'Activate first or second?',
  'action.chooseCard': 'Play card {card} for initiative.',
  'action.chooseOrder': 'Activate {first, select, true {first} other {second}}.',
  'action.useOutOfCommandOption': 'Activate {ship} out of command, without a card.',
  'event.cardRevealed': 'The {side} play card {card} for initiative.',
  'event.cardReturned': 'The {side} take back card {card}.',

  // As she bears
  'prompt.fireAsSheBears': 'Which broadside does {ship} fire?',

  // Critical hit
  'event.criticalHit': 'The critical hit on {ship} does {hits} (rolled {roll} on the hit table).',
  'roll.criticalHit': "{ship}'s chance of a critical hit",
  'roll.criticalDamage': 'the critical hit on {ship}',

  // Events
  'event.breezeRose': 'A breeze rises within {radius} hexes of {ship} (rolled {roll}).',
  'event.repaired':
    '{ship} repairs {hits} {part} {hits, plural, one {hit} other {hits}} (rolled {roll}: 6 or less repairs one, 2 or less two, and under 0 three).',
  'roll.breeze': 'the reach of the breeze',
  'roll.repair': "{ship}'s repairs",

  // Any moment
  'prompt.cardTarget': 'Which ship is the card played on ({use})?',
  'action.playCardNow': 'Play card {card} ({use}).',
  'action.reload': "Reload {ship}'s {broadside} broadside.",
  'action.nameShip': 'Play the card on {ship}.',
  'event.shipNamed': '{use} is played on {ship}.',
  'event.reloaded': '{ship} reloads her {broadside} broadside.',

  // Windows
  'prompt.playCard':
    "{moment, select, lastCard {Play your last card as an event, or pass to keep it for initiative.} other {Play a card {moment, select, commands {before commands are declared} afterCommands {now that commands are declared} reveal {now that the initiative cards are shown} command {as {hasTarget, select, true {the command led from {target} is activated} other {the activation begins}}} ship {as {ships} is activated} tack {before {ships} rolls to tack} step {as {ships} moves} evasion {before {ships} rolls to evade} shot {before {ships} fires at {target}} rakingShot {before {ships} tries to rake {target}} hit {on the hit that {ships} has taken} transfer {before the admiral rolls to leave {ships}} death {on the roll for the life of {ships}'s commander} melee {before boarders from {ships} roll against {target}} status {before the strike checks} strike {before {ships} strikes} other {before the {about} fleet breaks}}, or pass.}}",
  'action.playCard': 'Play card {card} ({use}){hasShip, select, true { on {ship}} other {}}.',
};
