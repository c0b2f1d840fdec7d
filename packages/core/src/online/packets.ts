// What a client may send. Only the fields named here are kept, so nothing else reaches the store or another client.
import * as z from 'zod';
import { sizeOf } from '../data/json.js';
import { LARGEST_MOVE } from '../host/moves.js';

/** The longest id of a match, or name of a player. */
export const LONGEST_NAME = 200;
/** The largest chat message, set of credentials, or lobby request apart from its scenario, as JSON. */
export const LARGEST_NOTE = 20_000;

const MOST_ARGUMENTS = 100;
const LARGEST_PACKET = 1_000_000;

/** Whether data from a client is within a limit of size, and within the library's limit of nesting. */
export const fits = (data: unknown, limit: number): boolean => sizeOf(data, limit) <= limit;

const matchID = z.string().max(LONGEST_NAME);
const playerID = z.enum(['0', '1']);
const credentials = z
  .unknown()
  .refine((given) => fits(given, LARGEST_NOTE))
  .optional();

/** The actions of a move. Too much is let go at once, and the `null` in its place is refused as malformed. */
const actions = z
  .unknown()
  .optional()
  .transform((given) => (fits(given, LARGEST_MOVE) ? given : null));

const sync = z
  .tuple([z.literal('sync'), matchID, playerID.nullish(), credentials, z.unknown().optional()])
  .transform(([event, matchID, playerID, credentials]) => ({
    event,
    matchID,
    playerID: playerID ?? null,
    credentials,
  }));

const moveAction = z.object({
  type: z.literal('MAKE_MOVE'),
  payload: z.object({
    type: z.enum(['start', 'play', 'concede']),
    args: z
      .custom<readonly unknown[]>(Array.isArray)
      .transform((args) => args[0])
      .pipe(actions),
    playerID,
    credentials,
  }),
});

const update = z
  .tuple([z.literal('update'), moveAction, z.number().min(0), matchID, playerID])
  .refine(([, { payload }, , , playerID]) => payload.playerID === playerID)
  .transform(([event, { payload }, stateID, matchID, playerID]) => ({
    event,
    matchID,
    playerID,
    credentials: payload.credentials,
    type: payload.type,
    actions: payload.type === 'play' ? payload.args : undefined,
    stateID: Math.floor(stateID),
  }));

const chatMessage = z
  .object({ id: z.string(), sender: playerID, payload: z.unknown().optional() })
  .refine((message) => fits(message, LARGEST_NOTE));

const chat = z
  .tuple([z.literal('chat'), matchID, chatMessage, credentials])
  .transform(([event, matchID, message, credentials]) => ({
    event,
    matchID,
    playerID: message.sender,
    credentials,
    message,
  }));

const preview = z
  .tuple([z.literal('preview'), matchID, playerID, credentials, actions])
  .transform(([event, matchID, playerID, credentials, actions]) => ({
    event,
    matchID,
    playerID,
    credentials,
    actions,
  }));

const SCHEMAS = { sync, update, chat, preview };

/** A packet that makes sense. Its sender's credentials have not been checked. */
export type Packet<Event extends keyof typeof SCHEMAS = keyof typeof SCHEMAS> = z.output<(typeof SCHEMAS)[Event]>;

/** Whether an event is one of a match's, rather than one that the host has added. */
export const isMatchEvent = (event: unknown): event is Packet['event'] =>
  typeof event === 'string' && Object.hasOwn(SCHEMAS, event);

/** The packet for an event's name and arguments, or nothing for junk. */
export function readPacket(given: readonly unknown[]): Packet | undefined {
  const [event] = given;
  return isMatchEvent(event) ? SCHEMAS[event].safeParse(given).data : undefined;
}

/** Whether a packet can go to listeners that are not ours. socket.io spreads its arguments over the stack. */
export const isPassable = (given: readonly unknown[]): boolean =>
  given.length <= MOST_ARGUMENTS && fits(given, LARGEST_PACKET);
