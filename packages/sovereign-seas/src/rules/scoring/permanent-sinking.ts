import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import type { Game } from '../builders.js';
import { scoreSinking } from './sinkings.js';

const parts = defineRule({
  sections: ['11.M'],
  options: {
    /** One sunk ship in six scores twice, and is lost for the rest of the war. */
    permanentSinking: { rule: '11.M' },
  },
  events: {
    /** A sunk ship may be lost for the war. */
    sinkingRolled: {
      /** The ship that was sunk. */
      ship: shipId,
      /** A die, on whose 6 she is lost. */
      roll: rollSchema,
      /** Whether she is, and so does not go back to her pool. */
      permanent: z.boolean(),
    },
  },
  rolls: {
    /** The roll for whether a sunk ship is lost for the war. */
    wreck: { ship: shipId },
  },
});

const LOST_ON = 6;

/** Rolls for each ship that was sunk this year. */
export function rollForWrecks(game: Game): void {
  if (!game.state.options.permanentSinking) return;
  for (const { ship } of game.state.losses.filter(({ captured }) => !captured)) {
    const roll = game.roll({ id: 'wreck', params: { ship }, die: 'd6', atLeast: LOST_ON });
    const permanent = succeeds(roll);
    game.emit({ type: 'sinkingRolled', rule: '11.M', ship, roll, permanent });
    if (!permanent) continue;
    game.edit('lost').push(ship);
    scoreSinking(game, ship, '11.M');
  }
}

/** One sunk ship in six stays out of her pool, and is scored again. */
export const permanentSinking = parts.with();
