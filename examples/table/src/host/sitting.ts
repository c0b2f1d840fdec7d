import type { Match } from 'age-of-sail/core';
import { type GameId, isGameId } from '../games/catalogue.js';
import type { Seating } from './protocol.js';
import type { HostedGame } from './rules.js';

/** A match, and who sits where. */
export interface Sitting {
  readonly id: GameId;
  readonly game: HostedGame;
  readonly match: Match;
  readonly seating: Seating;
}

/** The seating that stored data gives for a match. A seat is a person's unless it says otherwise. */
export function seatingOf({ state }: Match, stored: unknown): Seating {
  const given = new Map(Object.entries(stored ?? {}));
  return Object.fromEntries(state.players.map((seat) => [seat, given.get(seat) === 'computer' ? 'computer' : 'human']));
}

/** The game that stored data names. */
export function gameNamed(game: unknown): GameId {
  if (isGameId(game)) return game;
  throw new Error('It is not a saved game of any of these four games.');
}
