// What makes a request safe to repeat, and refuses one that was chosen too long ago or is one too many.
import { bytesToHex } from '@noble/hashes/utils';
import * as z from 'zod';
import { digestOf, sha256Of } from '../data/digest.js';
import { IllegalActionError } from '../errors.js';
import { hostRefusal } from './messages.js';
import type { Play } from './play.js';
import type { Onlooker } from './stored.js';
import type { Guard } from './types.js';

/** A move that is repeated later than this is stale, so it is still not played twice. */
const REMEMBERED_REQUESTS = 32;
const FINGERPRINT_BYTES = 9;
/** An undo or a change of orders adds to the history that the next undo must read, and brings the end no nearer. */
const MOST_RETHINKS = 2000;

/** The shape of `LookOptions`. */
export const lookSchema = z.strictObject({ since: z.int().min(0).optional() });

/** The shape of a `Guard`, for a transport's own description. */
export const guardSchema = lookSchema.extend({ requestId: z.string().min(1).max(200), version: z.int().min(0) });

/** Notes a seat's request, and says whether it is new. It throws for one that is stale, or has another's id. */
export function admitRequest(
  play: Play,
  seat: string,
  { requestId, version }: Partial<Guard>,
  asked: unknown,
): boolean {
  const onlooker = play.onlooker(seat);
  if (requestId !== undefined) {
    const key = bytesToHex(sha256Of(requestId).subarray(0, FINGERPRINT_BYTES));
    const content = digestOf(asked);
    const earlier = onlooker.requests.find(([id]) => id === key);
    if (earlier?.[1] === content) return false;
    if (earlier) throw new IllegalActionError(hostRefusal(play.engine, 'REQUEST_REUSED'));
    onlooker.requests = [...onlooker.requests.slice(1 - REMEMBERED_REQUESTS), [key, content]];
  }
  const isStale = version !== undefined && (version < onlooker.freshFrom || version > onlooker.version);
  // Once the game is over, that is the better reason.
  if (isStale && !play.state.outcome) throw new IllegalActionError(hostRefusal(play.engine, 'STALE_MOVE'));
  play.isChanged = true;
  return true;
}

/** An undo that goes back over the end of a turn brings no new allowance. */
const rethinksOf = ({ state: { turn } }: Play, { rethinks }: Onlooker): NonNullable<Onlooker['rethinks']> =>
  rethinks && rethinks.turn >= turn ? rethinks : { turn, count: 0 };

/** Whether a seat may still undo, or change its orders, in this turn. */
export const mayRethink = (play: Play, onlooker: Onlooker): boolean => rethinksOf(play, onlooker).count < MOST_RETHINKS;

/** Counts an undo or a change of orders, and throws for one too many. */
export function admitRethink(play: Play, onlooker: Onlooker): void {
  if (!mayRethink(play, onlooker)) {
    throw new IllegalActionError(hostRefusal(play.engine, 'TOO_MANY_CHANGES', { most: MOST_RETHINKS }));
  }
  const { turn, count } = rethinksOf(play, onlooker);
  onlooker.rethinks = { turn, count: count + 1 };
}
