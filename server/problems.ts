// How a request fails: a status, and a body with a code, a path and a message.
import { IllegalActionError, InvalidDataError } from 'age-of-sail/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as z from 'zod';

const PROBLEMS = {
  UNREADABLE: [400, 'request', 'The request was cut short, or is not well-formed HTTP.'],
  BAD_LINK: [401, 'headers.authorization', 'That is not a link to a game on this server.'],
  NOT_FOUND: [404, 'url', 'There is nothing here. /openapi.json lists what there is.'],
  TOO_LARGE: [413, 'request', 'The request is too large.'],
  NOT_JSON: [415, 'headers.content-type', 'Send the request as application/json.'],
  NO_PERSON: [422, 'setup.computer', 'A person must play one of the seats.'],
  TOO_FAST: [429, 'request', 'Too much was sent at once. Wait, and send it again.'],
  TOO_MANY_STREAMS: [429, 'request', 'Too many event streams are open. Close one first.'],
  TOO_MANY_GAMES: [429, 'setup', 'This server has as many open games as it allows.'],
  HEADERS_TOO_LARGE: [431, 'headers', 'The address and headers are too large.'],
  SERVER_ERROR: [503, 'request', 'The server could not read or store the game. It is safe to send the request again.'],
} as const;

/** The host's own refusals. One with no path is of the action. */
const REFUSALS: Readonly<Record<string, readonly [status: ContentfulStatusCode, path?: string]>> = {
  SPECTATOR: [403, 'headers.authorization'],
  STILL_SECRET: [403, 'headers.authorization'],
  NOT_YOUR_SEAT: [403],
  STALE_MOVE: [409, 'request.version'],
  REQUEST_REUSED: [409, 'request.requestId'],
  CANNOT_UNDO: [422, 'request'],
  TOO_MANY_CHANGES: [422, 'request'],
  GAME_OVER: [422, 'request'],
};

/** The body of every failure. */
export const problemSchema = z.strictObject({
  code: z.string().describe('A stable name for the cause.'),
  path: z.string().describe('The part of the request that is at fault.'),
  message: z.string(),
  rule: z.string().optional().describe('For a refusal, the section that forbids the action.'),
  id: z.string().optional().describe("For a refusal, its message's id in the catalogues."),
  params: z.record(z.string(), z.unknown()).optional().describe('The parameters of that message.'),
});

/** A failure that the server itself finds. */
export class Problem extends Error {
  constructor(
    readonly code: keyof typeof PROBLEMS,
    /** How many seconds to wait before trying again. */
    readonly retryAfter?: number,
  ) {
    super(PROBLEMS[code][2]);
  }
}

/** What a client is told of an error. Any but the three known kinds may name a secret, and is only a `SERVER_ERROR`. */
export function answerTo(
  error: unknown,
  actionPath = 'request.actions',
): { status: ContentfulStatusCode; body: z.infer<typeof problemSchema> } {
  if (error instanceof IllegalActionError) {
    const { code, rule, message, id, params } = error;
    const [status, path = actionPath] = REFUSALS[code] ?? [422];
    return { status, body: { code, path, message, rule, id, params } };
  }
  if (error instanceof InvalidDataError) {
    return { status: 400, body: { code: 'INVALID_DATA', path: error.path, message: error.message } };
  }
  const code = error instanceof Problem ? error.code : 'SERVER_ERROR';
  const [status, path, message] = PROBLEMS[code];
  return { status, body: { code, path, message } };
}
