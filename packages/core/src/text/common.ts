// The messages that core itself gives, in every game.
import * as z from 'zod';
import { dieSchema, rollSchema } from '../dice/rolls.js';
import type { Fields } from './parameters.js';
import { messageSchema, named, reasonSchema } from './tags.js';

const text = z.string();
const count = z.int();
const seats = z.array(text);

/** The refusals that every game's engine gives. */
export const COMMON_REFUSALS = {
  /** What was sent is no action, or one of its fields is missing, unknown or of the wrong kind. */
  MALFORMED_ACTION: { fault: z.enum(['notAnAction', 'notAList', 'tooLarge', 'field']), cause: text },
  /** The game has no action of that `type`. */
  UNKNOWN_ACTION: { title: text, given: text },
  /** The game has no such seat. */
  UNKNOWN_PLAYER: { given: text, seats },
  /** The game has ended. */
  GAME_OVER: {},
  /** That seat is not being asked anything. */
  WRONG_PLAYER: { given: text, awaited: seats },
  /** An action of that type does not answer the question that the seat is asked. */
  WRONG_MOMENT: { given: text, question: messageSchema },
  /** The action is of the right type but is not among the offers, and no rule has more to say. */
  NOT_OFFERED: { question: messageSchema },
  /** One of your house rules forbids it. */
  HOUSE_RULE: { name: text, text },
} satisfies Record<string, Fields>;

/** A refusal code that every game has. */
export type CommonRefusalCode = keyof typeof COMMON_REFUSALS;

/** The kinds of decision that the `'chance'` seat makes. */
export const CHANCE_KINDS = ['roll', 'draw', 'blank'] as const;

/**
 * The fields of the event that tells of a house rule's roll or sentence.
 * @describedBy HouseRuleEvent
 */
export const HOUSE_RULE_EVENT: Fields = { name: text, text, roll: rollSchema.nullable() };

/** The fields of core's other messages, by id. */
export const COMMON_MESSAGES: Readonly<Record<string, Fields>> = {
  /** With manual dice, asks the `'chance'` seat what one die shows. */
  'prompt.roll': { label: messageSchema, die: dieSchema, nth: count, of: count },
  /** With manual dice, asks the `'chance'` seat which card or chit is drawn. */
  'prompt.draw': { label: messageSchema },
  /** With manual dice, a draw that decides nothing. It is asked so that no pause gives a secret away. */
  'prompt.blank': { label: messageSchema },
  'action.rollDie': { die: dieSchema, value: count },
  'action.drawPiece': { piece: named('piece'), isBlank: z.boolean() },
  'event.gameEnded': { reason: reasonSchema },
  'event.gap': {},
  'event.houseRule': HOUSE_RULE_EVENT,
  /** A roll that one of your house rules makes. */
  'roll.houseRule': { text },
  'outcome.conceded': { player: named('seat') },
  'outcome.verbatim': { text },
  'modifier.verbatim': { text },
  'message.roll': { roll: rollSchema },
  'refusal.CANNOT_UNDO': {},
  'refusal.CANNOT_REDO': {},
  'list.comma': {},
  'list.and': {},
  'list.plus': {},
};
