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
  MALFORMED_ACTION: { fault: z.enum(['notAnAction', 'notAList', 'tooLarge', 'field']), cause: text },
  UNKNOWN_ACTION: { title: text, given: text },
  UNKNOWN_PLAYER: { given: text, seats },
  GAME_OVER: {},
  WRONG_PLAYER: { given: text, awaited: seats },
  WRONG_MOMENT: { given: text, question: messageSchema },
  NOT_OFFERED: { question: messageSchema },
  HOUSE_RULE: { name: text, text },
} satisfies Record<string, Fields>;

/** A refusal code that every game has. */
export type CommonRefusalCode = keyof typeof COMMON_REFUSALS;

/** The kinds of decision that the `'chance'` seat makes. */
export const CHANCE_KINDS = ['roll', 'draw', 'blank'] as const;

/** The fields of the event that tells of a house rule's roll or sentence. */
export const HOUSE_RULE_EVENT: Fields = { name: text, text, roll: rollSchema.nullable() };

/** The fields of core's other messages, by id. */
export const COMMON_MESSAGES: Readonly<Record<string, Fields>> = {
  'prompt.roll': { label: messageSchema, die: dieSchema, nth: count, of: count },
  'prompt.draw': { label: messageSchema },
  'prompt.blank': { label: messageSchema },
  'action.rollDie': { die: dieSchema, value: count },
  'action.drawPiece': { piece: named('piece'), isBlank: z.boolean() },
  'event.gameEnded': { reason: reasonSchema },
  'event.gap': {},
  'event.houseRule': HOUSE_RULE_EVENT,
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
