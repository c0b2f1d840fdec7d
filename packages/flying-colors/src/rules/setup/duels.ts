import { defineRule, must, rollOn, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { OptionsOn } from '../../model/options.js';
import type { Position } from '../../model/position.js';
import { enemyOf } from '../../model/sides.js';
import { countOfShips } from '../../pack/scenarios/look-ups.js';
import type { Scenario } from '../../pack/scenarios/schema.js';
import type { Frame, Game, State } from '../builders.js';
import { DUEL_AREAS } from './zones.js';

const requires = ['initiativeCards', 'maneuvers', 'fireAtMovingShips'] as const;

const parts = defineRule({
  sections: ['5.0', '5.2', '5.2.1', '5.2.2', '5.4'],
  options: {
    /**
     * A scenario that is small enough is played as a meeting engagement, for points, with the duel's map and
     * deployment.
     */
    meetingDuel: { rule: '5.2.1', requires, excludes: ['chaseDuel'], because: 'a duel is either a meeting or a chase' },
    /**
     * A scenario that is small enough is played as a chase, with the duel's map and deployment. The defender wins by
     * getting away.
     */
    chaseDuel: { rule: '5.2.2', requires: [...requires, 'endOfTheWorld'] },
  },
  events: {
    /** The defender's starting area was rolled. */
    areaRolled: {
      rule: '6.1.2',
      roll: rollSchema,
      /** The area, from A to E. */
      area: z.string(),
    },
  },
  rolls: {
    /** Where the defender starts in a meeting engagement. */
    defenderArea: { rule: '6.1.2' },
  },
});

/** The most ships that a side has in a duel. */
export const MOST_DUELLISTS = 2;

/** A duel is for one or two ships a side, with no commanders and no batteries (5.0). */
export function duelOf({ sides }: Scenario, options: OptionsOn): State['battle']['duel'] {
  const isSmall = sides.every(
    (side) => countOfShips(side) <= MOST_DUELLISTS && !side.commanders?.length && !side.batteries?.length,
  );
  return !isSmall ? null : options.chaseDuel ? 'chase' : options.meetingDuel ? 'meeting' : null;
}

/** The frame in which a side deploys. */
export const deployIn = (side: string, zone: Frame<'deployment'>['zone']): Frame => ({
  kind: 'deployment',
  side,
  zone,
  at: null,
});

/** The side that attacks in a duel. */
export const attackerOf = ({ sides }: Position): string => (sides[0].attacker ? sides[0] : sides[1]).id;

/** Rolls for the defender's area, and has him deploy there (6.1.2). */
export function rollDefenderArea(game: Game): void {
  const { roll, result } = rollOn(game, game.pack.duelAreas, { id: 'defenderArea' });
  const area = must(DUEL_AREAS[result]);
  game.emit({ type: 'areaRolled', rule: '6.1.2', roll, area });
  game.next(deployIn(enemyOf(game.state, attackerOf(game.state)), area));
}

/** One or two ships a side fight on a map of their own, with cards and no commands. */
export const duels = parts.with();
