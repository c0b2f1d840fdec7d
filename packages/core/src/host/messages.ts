// Every sentence of the host's that a player reads.
import type { Refusal } from '../errors.js';

const REFUSALS = {
  MALFORMED_ACTION: 'A move is a list of 1 to {picks} actions, of at most {kilobytes} kB in all.',
  NOT_YOUR_SEAT: 'You play {seat}, and cannot act for another seat.',
  SPECTATOR: 'A spectator can only look.',
  ONE_MOVE_AT_A_TIME: 'Only a run of sealed picks may be sent together. Send other actions one by one.',
  STALE_MOVE: 'The game has moved on since that move was chosen. Choose again.',
  REQUEST_REUSED: 'That request id has been used for something else. Give each request its own.',
  CANNOT_UNDO: 'Only your own last action can be taken back, before play passes on or you learn anything by it.',
} as const;

const NOTES = {
  orderAnswered: 'Your standing order answered for you: {answer}.',
  computerAnswered: 'As you ordered, the computer answered for you: {answer}.',
  answerNotOffered: 'No answer in your standing order was on offer, so the computer chose: {answer}.',
  queueMoved: 'From your queue: {answer}.',
  queueBlocked: 'Your queue has stopped, since its next move is not on offer: {answer}.',
  queueStopped: 'Your queue has stopped, since the position has changed.',
  orderEnded: 'One of your standing orders has run its course.',
  moveUndone: 'The {seat} player took back a move.',
} as const;

/** The names of the host's own lines in a log. */
export type NoteId =
  | 'orderAnswered'
  | 'computerAnswered'
  | 'answerNotOffered'
  | 'queueMoved'
  | 'queueBlocked'
  | 'queueStopped'
  | 'orderEnded'
  | 'moveUndone';

type Params = Readonly<Record<string, string | number>>;

const MESSAGES = { ...REFUSALS, ...NOTES };

/** A sentence with its parameters filled in. */
export const sentence = (id: keyof typeof MESSAGES, params: Params = {}): string =>
  MESSAGES[id].replace(/\{(\w+)\}/g, (_whole, name: string) => String(params[name]));

/** A refusal that comes from hosting rather than from a rulebook. */
export const hostRefusal = (code: keyof typeof REFUSALS, params?: Params): Refusal => ({
  code,
  rule: code === 'CANNOT_UNDO' ? 'undo' : 'online',
  message: sentence(code, params),
});
