// The host's own messages. They are kept apart from a game's, so that no game's bundle holds them.
import * as z from 'zod';
import type { BaseView, Engine } from '../engine.js';
import type { Refusal } from '../errors.js';
import { recorderOf } from '../runtime/recorder.js';
import { readCatalogue } from '../text/check.js';
import { hostCatalogue as english } from '../text/en/host.js';
import { hostCatalogue as japanese } from '../text/ja/host.js';
import { Language, Messages } from '../text/language.js';
import { NO_PARAMS, type Params } from '../text/message.js';
import type { Fields } from '../text/parameters.js';
import { messageSchema, named } from '../text/tags.js';
import { Wording } from '../text/wording.js';
import type { NoteId } from './types.js';

const seat = named('seat');
const answered = { seat, answer: messageSchema };

const REFUSALS = {
  MALFORMED_ACTION: { picks: z.int(), kilobytes: z.int() },
  NOT_YOUR_SEAT: { seat },
  SPECTATOR: {},
  ONE_MOVE_AT_A_TIME: {},
  STALE_MOVE: {},
  REQUEST_REUSED: {},
  CANNOT_UNDO: {},
  TOO_MANY_CHANGES: { most: z.int() },
  STILL_SECRET: {},
  UNPROTECTED_SERVER: {},
  NOT_STARTED: {},
  WRONG_CREDENTIALS: {},
  UNFINISHED_RUN: {},
  MOVE_LOST: {},
  TOO_FAST: {},
  SERVER_ERROR: {},
} satisfies Record<string, Fields>;

const NOTES: Readonly<Record<NoteId, Fields>> = {
  orderAnswered: answered,
  computerAnswered: answered,
  answerNotOffered: answered,
  queueMoved: answered,
  queueBlocked: { seat },
  queueStopped: { seat },
  orderEnded: { seat },
  moveUndone: { seat },
};

/** The fields of each of the host's messages, by id. */
export const HOST_MESSAGES: ReadonlyMap<string, Fields> = new Map([
  ...Object.entries(REFUSALS).map(([cause, fields]) => [`host.refusal.${cause}`, fields] as const),
  ...Object.entries(NOTES).map(([id, fields]) => [`host.note.${id}`, fields] as const),
]);

/** Why the host or the boardgame.io adapter refuses a request. */
export type HostCause = keyof typeof REFUSALS;

const widened = new WeakMap<Language, Language>();

/** An engine's language with the host's messages: its catalogue's own, or else ours in its `host.language`. */
function languageOf(engine: Engine): Language {
  const { language } = recorderOf(engine).rules.vocabulary;
  let found = widened.get(language);
  if (!found) {
    const { catalogue, locale, messages: own } = language;
    const messages = new Messages(new Map([...own.declared, ...HOST_MESSAGES]), { ...own.english, ...english });
    const given = Object.entries(catalogue).filter(([id, sentence]) => id.startsWith('host.') && sentence);
    const { catalogue: checked } = readCatalogue(messages, Object.fromEntries(given), { locale }, true);
    const shipped = checked['host.language'] === 'ja' ? japanese : {};
    found = new Language(messages, { ...catalogue, ...shipped, ...checked }, locale);
    widened.set(language, found);
  }
  return found;
}

/** Refuses what is no engine, or has a fault in the host's messages of its catalogue. */
export function checkHostText(engine: Engine): void {
  languageOf(engine);
}

/** The game's words and the host's, with the names in a view. */
export function hostWording(engine: Engine, view?: BaseView): Wording {
  const { rules, pack } = recorderOf(engine);
  return new Wording({ ...rules.vocabulary, language: languageOf(engine) }, { state: view, pack });
}

/** A refusal that comes from hosting rather than from a rulebook, in the engine's language. */
export function hostRefusal(engine: Engine, cause: HostCause, params: Params = NO_PARAMS): Refusal {
  const id = `host.refusal.${cause}`;
  return {
    code: cause === 'WRONG_CREDENTIALS' ? 'NOT_YOUR_SEAT' : cause,
    rule: cause === 'CANNOT_UNDO' ? 'undo' : 'online',
    message: hostWording(engine).say(id, params),
    id,
    params,
  };
}
