// Version 0.1.0 stored one game, under one key, in a shape of its own.
import type { BaseAction, Setup } from 'age-of-sail/core';
import type { GameId } from '../games/catalogue.js';
import type { Kept } from './database.js';
import type { Seating } from './protocol.js';

/** That key. */
export const SINGLE_SLOT = 'age-of-sail-table';

interface Slot {
  readonly game: GameId;
  readonly seating: Seating;
  /** The set-up, or the save that the match was opened from. */
  readonly origin: Setup | string;
  readonly actions: readonly BaseAction[];
  readonly latest: string;
}

/** That game as a record of format 1, which the library brings up to date. */
export function fromSingleSlot({ game, seating, origin, actions, latest: save }: Slot, key: string): Kept {
  const latest = JSON.parse(save);
  const start = typeof origin === 'string' ? { setup: null, start: JSON.parse(origin) } : { setup: origin };
  const { turn, outcome } = latest.state;
  return {
    summary: { key, revision: null, game, scenario: null, seating, turn, isOver: !!outcome, playedAt: Date.now() },
    record: JSON.stringify({ record: 1, game, ...start, actions, latest }),
  };
}
