import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { squadronAt } from '../../model/look-ups.js';
import type { Game } from '../builders.js';
import { award } from './points.js';

const parts = defineRule({
  sections: ['11.I'],
  options: {
    /**
     * Once in a war the northern powers may ally against England: 4 points to Europe, unless twelve English ships are
     * in the Baltic that year.
     */
    northernAlliances: { rule: '11.I' },
  },
  events: {
    /** Europe rolls for the northern alliance. */
    allianceRolled: {
      /** A die, on whose 6 it forms. */
      roll: rollSchema,
      /** Whether it forms this year. */
      formed: z.boolean(),
    },
  },
  rolls: {
    /** The roll for the northern alliance. */
    northernAlliance: {},
  },
});

const FORMS_ON = 6;
/** What the northern alliance earns, and the English fleet that prevents it (11.I). */
export const ALLIANCE = { points: 4, ships: 12 } as const;

/** Rolls at the start of each year until the alliance has formed. */
export function rollForAlliance(game: Game): void {
  const { options, war, year, allianceYear } = game.state;
  if (!options.northernAlliances || allianceYear !== null || year < war.northernAllianceFrom) return;
  const roll = game.roll({ id: 'northernAlliance', die: 'd6', atLeast: FORMS_ON });
  if (succeeds(roll)) game.edit().allianceYear = year;
  game.emit({ type: 'allianceRolled', rule: '11.I', roll, formed: succeeds(roll) });
}

/** Gives Europe the points for an alliance of this year. */
export function scoreAlliance(game: Game): void {
  const { state, pack } = game;
  const { baltic } = pack.named;
  if (state.allianceYear === state.year && (squadronAt(state, 'england', baltic)?.ships.length ?? 0) < ALLIANCE.ships)
    award(game, 'europe', ALLIANCE.points, 'alliance', '11.I', { area: baltic });
}

/** The northern alliance earns Europe points, unless England sends a fleet to the Baltic that year. */
export const northernAlliance = parts.with();
