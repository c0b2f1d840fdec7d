import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['5.9'],
  events: {
    /** The end of the fever was rolled for. */
    feverRolled: {
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether the fever is over. */
      ended: z.boolean(),
    },
  },
  refusals: {
    /** While the fever lasts, no ship in the West Indies may sortie, be manned or be repaired. */
    FEVER: {},
  },
  rolls: {
    /** The roll for the end of the fever. */
    fever: {},
  },
});

const FEVER_ENDS = 5;

/** Rolls for the end of the fever. */
export function rollFever(game: Game): void {
  const roll = game.roll({ die: 'd6', id: 'fever', atLeast: FEVER_ENDS });
  const ended = succeeds(roll);
  game.edit().fever = !ended;
  game.emit({ type: 'feverRolled', rule: '5.9', roll, ended });
}

/** The West Indies fever stops all work there, until a roll ends it. */
export const fever = parts.with();
