/**
 * The English for the messages that every game has. A game's own catalogue includes them.
 * @module core/text/en
 */
import type { Catalogue } from './message.js';

export { refereeCatalogue } from './en/referee.js';

/** The common messages in English. */
export const catalogue: Catalogue = {
  'prompt.roll': 'Roll a {die}{of, plural, =1 {} other { ({nth} of {of})}} for {label}.',
  'prompt.draw': 'Draw for {label}.',
  'prompt.blank': 'Draw nothing for {label}.',
  'action.rollDie': 'The {die} shows {value}.',
  'action.drawPiece': 'Draw {isBlank, select, true {nothing} other {{piece}}}.',
  'event.gameEnded': '{reason}',
  'event.gap': 'Part of the log is missing here: it was played under rules that have since been corrected.',
  'event.houseRule': '{hasRoll, select, true {House rule: the roll for {text} is {roll}.} other {{text}}}',
  'roll.houseRule': '{text}',
  'outcome.conceded': 'The {player} player conceded.',
  'outcome.verbatim': '{text}',
  'modifier.verbatim': '{text}',
  'message.roll': '{roll}',
  'phrase.modifier': '{value, number, ::sign-always group-off} {reason}',
  'phrase.roll':
    '{diceCount, plural, =0 {no dice} other {{diceSum}}}{modifiersCount, plural, =0 {{diceCount, plural, =1 {} other { = {total}}}} other {, {modifiersList} = {total}}}{hasAtLeast, select, true {, needing {atLeast} or more} other {}}{hasAtMost, select, true {, needing {atMost} or less} other {}}',
  'list.comma': ', ',
  'list.and': ' and ',
  'list.plus': ' + ',
  'refusal.MALFORMED_ACTION':
    '{fault, select, notAnAction {An action is an object with a "type" and a "player".} notAList {applyActions takes a list of actions.} tooLarge {That is far too large to be an action.} other {That is not a well-formed action ({cause}).}}',
  'meaning.MALFORMED_ACTION': 'It is not an action: a field is missing, unknown or of the wrong type.',
  'refusal.UNKNOWN_ACTION': '{title} has no action {given}.',
  'meaning.UNKNOWN_ACTION': 'The game has no action of that type.',
  'refusal.UNKNOWN_PLAYER': 'There is no seat {given}; the seats are {seats}.',
  'meaning.UNKNOWN_PLAYER': 'The game has no such seat.',
  'refusal.GAME_OVER': 'The game is over.',
  'refusal.WRONG_PLAYER': 'The game is waiting for {awaited}, not for {given}.',
  'meaning.WRONG_PLAYER': 'That seat has nothing to decide now.',
  'refusal.WRONG_MOMENT': 'This is not the moment for {given}. {question}',
  'meaning.WRONG_MOMENT': 'That type of action does not answer the present question.',
  'refusal.NOT_OFFERED': 'That is not one of the choices. {question}',
  'meaning.NOT_OFFERED': 'It is the right type of action, but not one of the choices.',
  'refusal.HOUSE_RULE': '{text}',
  'meaning.HOUSE_RULE': 'A house rule forbids it.',
  'refusal.CANNOT_UNDO': 'Only your own last action can be taken back, and not once you have learnt anything by it.',
  'refusal.CANNOT_REDO': 'You have no undone action to take again.',
};
