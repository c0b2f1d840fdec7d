// The refusals that come from online play rather than from a rulebook.
import type { Refusal } from '../errors.js';

/** Makes one. */
export const onlineRefusal = (code: string, message: string): Refusal => ({
  code,
  rule: 'online',
  message,
  id: `refusal.${code}`,
  params: {},
});

/** The host left out `protectServer`. */
export const UNPROTECTED_SERVER = onlineRefusal(
  'UNPROTECTED_SERVER',
  'This server would let one seat act for the other. Its host must call protectServer(server, games) before server.run.',
);

/** The match has no game yet. */
export const NOT_STARTED = onlineRefusal('NOT_STARTED', 'The game has not started: make the start move first.');

/** The sender does not hold the seat. */
export const WRONG_CREDENTIALS = onlineRefusal('NOT_YOUR_SEAT', 'Those are not the credentials of that seat.');

/** The picks stop short. */
export const UNFINISHED_RUN = onlineRefusal(
  'UNFINISHED_RUN',
  'Send a run of sealed picks whole, so that nobody can count them.',
);

/** A repeat, or a move from a client that had fallen behind. */
export const STALE_MOVE = onlineRefusal(
  'STALE_MOVE',
  'The game has moved on since that move was chosen. Choose again.',
);

/** Another server wrote over the move, and it no longer fits. */
export const MOVE_LOST = onlineRefusal(
  'MOVE_LOST',
  'Another move reached another server at the same moment, and took the place of yours. Choose again.',
);

/** The client's packets have piled up. */
export const TOO_FAST = onlineRefusal('TOO_FAST', 'Too much was sent at once. Wait for an answer, and send it again.');

/** The cause goes to the host's log alone, since it may name a secret. */
export const SERVER_ERROR = onlineRefusal('SERVER_ERROR', 'The server could not read or store the match. Try again.');
