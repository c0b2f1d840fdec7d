import type { Roll } from '@age-of-sail/core';
import { defineRule, idsOf, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { leaderId, shipId } from '../../model/ids.js';
import { combatants } from '../../model/look-ups.js';
import type { Side } from '../../model/nations.js';
import type { Ship } from '../../model/pieces.js';
import { type Components, componentsOf } from '../../pack/components.js';
import { sendAway } from '../basics/losses.js';
import type { Context, Game, GameEvent } from '../builders.js';

const parts = defineRule({
  sections: ['7.4'],
  decisions: {
    /** Which of two equally near ships gets a leader's last die. Sealed. */
    leaderDie: { leader: leaderId },
  },
  actions: {
    /** Gives a leader's last die to one of two equally near ships. */
    giveLeaderDie: {
      /** The leader whose die it is. */
      leader: leaderId,
      /** The ship that gets it. */
      ship: shipId,
    },
  },
  events: {
    /** A leader whose ship was damaged, sunk or taken rolls for his fate. */
    leaderRolled: {
      /** The leader who is at risk. */
      leader: leaderId,
      /** His two dice, on which lower is safer. */
      roll: rollSchema,
      /** An injured or paroled leader misses a year. */
      fate: z.enum(['unhurt', 'injured', 'killed', 'paroled']),
    },
  },
  refusals: {
    /** The ship is not one of the two between which the leader chooses. */
    NOT_NEAREST_SHIP: { ship: shipId },
  },
  rolls: {
    /** The roll for a leader's fate. */
    leaderFate: { leader: leaderId },
  },
});

const UNHURT_ON = 7;
const KILLED_ON = 12;

/** The ships that one leader's dice reach (7.4). */
export interface Cover {
  readonly leader: string;
  /** Ships that are certainly among his nearest. */
  readonly ships: readonly string[];
  /** Two ships that are equally near for his last die, or none. */
  readonly either: readonly string[];
}

/** Each leader gives a die to as many of the ships nearest him as his rating, his own first (7.4). */
export function coverOf(components: Components, line: readonly Ship[]): Cover[] {
  const around = (leader: string, flagship: number): Cover => {
    const { rating } = components.leader(leader);
    const ships: string[] = [];
    for (let distance = 0; ships.length < Math.min(rating, line.length); distance++) {
      const near = idsOf(line.filter((_, place) => Math.abs(place - flagship) === distance));
      if (ships.length + near.length > rating) return { leader, ships, either: near };
      ships.push(...near);
    }
    return { leader, ships, either: [] };
  };
  const covers: Cover[] = [];
  for (const [place, { leader }] of line.entries()) if (leader !== null) covers.push(around(leader, place));
  return covers;
}

/** The leaders whose last die could go either way. Simplified combat has no leader dice (11.N). */
export function undecidedLeaders({ state, pack }: Context, side: Side): Cover[] {
  if (state.options.simplifiedCombat) return [];
  return coverOf(componentsOf(pack), combatants(state)[side].ships).filter(({ either }) => either.length > 0);
}

function fateOf(roll: Roll, captured: boolean): GameEvent<'leaderRolled'>['fate'] {
  if (captured) return succeeds(roll) ? 'paroled' : 'killed';
  if (succeeds(roll)) return 'unhurt';
  return roll.total >= KILLED_ON ? 'killed' : 'injured';
}

/** Rolls for a leader whose ship was damaged, sunk or taken, and says whether he is still in play (7.4, 11.L). */
export function leaderComesThrough(game: Game, leader: string, captured: boolean): boolean {
  const atMost = captured ? KILLED_ON - 1 : UNHURT_ON;
  const roll = game.roll({ id: 'leaderFate', params: { leader }, die: 'd6', count: 2, atMost });
  const fate = fateOf(roll, captured);
  game.emit({ type: 'leaderRolled', rule: captured ? '11.L' : '7.4', leader, roll, fate });
  if (fate === 'killed') game.edit('dead').push(leader);
  else if (fate !== 'unhurt') sendAway(game, leader);
  return fate === 'unhurt';
}

/** Leaders give dice to the ships nearest them, and share their ships' dangers. */
export const leaders = parts.with();
