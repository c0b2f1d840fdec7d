import { defineRule } from '@age-of-sail/core/authoring';
import { squadronId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Components } from '../../pack/components.js';
import type { Cause } from '../builders.js';

const parts = defineRule({
  sections: ['6.4', '3.6', '6.6'],
  refusals: {
    /** A squadron with ships cannot sail without a leader. */
    NO_LEADER: { rule: '6.1', squadron: squadronId },
    /** Some stack of sixteen ships has no leader. */
    TOO_FEW_LEADERS: { squadron: squadronId },
  },
  modifiers: {
    /** The rating of a squadron's senior leader. */
    seniorLeader: { rule: '3.6' },
  },
});

/** The most ships that one leader may control (6.4). */
export const SPAN_OF_COMMAND = 16;
/** A decoy moves and searches as if its leader had this rating (6.61). */
export const DECOY_RATING = 2;

/** The rating of the senior leader (3.6); 0 with none aboard. */
export function seniorRating(components: Components, ships: readonly Ship[]): number {
  if (ships.length === 0) return DECOY_RATING;
  let best = 0;
  for (const { leader } of ships) if (leader !== null) best = Math.max(best, components.leader(leader).rating);
  return best;
}

/**
 * Whether a line can be cut into stacks of at most sixteen ships, each with a leader aboard (6.4). Where the cuts
 * fall has no other effect, so each leader takes as many ships as he can, up to the next leader's.
 */
export function isCommanded(ships: readonly Ship[]): boolean {
  let reach = 0;
  for (let place = 0; place < ships.length; place++) {
    if (ships[place]?.leader === null) continue;
    reach = Math.min(reach, place) + SPAN_OF_COMMAND;
    if (place >= reach) return false;
  }
  return reach >= ships.length;
}

/** Why a line lacks the leaders to sail (6.1, 6.4). A decoy needs none (6.61). */
export function commandFault(ships: readonly Ship[]): Cause | null {
  if (isCommanded(ships)) return null;
  return ships.some(({ leader }) => leader !== null) ? 'TOO_FEW_LEADERS' : 'NO_LEADER';
}

/** A squadron sails under its senior leader, and needs one leader for every sixteen ships. */
export const command = parts.with();
