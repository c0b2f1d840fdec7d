import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { isPeace } from '../../model/look-ups.js';
import { isCampaigning } from '../basics/steps.js';
import { type Game, invariant } from '../builders.js';

const parts = defineRule({
  sections: ['10.3.2'],
  events: {
    /** Europe rolls for the Peace of Amiens. */
    peaceRolled: {
      /** A die, on which peace is likelier each year. */
      roll: rollSchema,
      /** Whether this is the year of peace. */
      peace: z.boolean(),
    },
  },
  rolls: {
    /** The roll for the Peace of Amiens. */
    peace: {},
  },
});

/** Rolls for the peace, which is likelier each year until it has come. */
export function rollForPeace(game: Game): void {
  const { war, year, peaceYear } = game.state;
  if (!war.peace || peaceYear !== null || year < war.peace.from) return;
  const roll = game.roll({ id: 'peace', die: 'd6', atMost: war.peace.onFirstRoll + year - war.peace.from });
  game.emit({ type: 'peaceRolled', rule: '10.3.2', roll, peace: succeeds(roll) });
  if (succeeds(roll)) Object.assign(game.edit(), { peaceYear: year, control: [], besieged: [] });
}

/** As the year of peace ends Minorca goes to Spain, and English ships must leave it (10.3.2). */
export function endPeace(game: Game): void {
  const ceded = game.state.war.peace?.ceded;
  const owner = ceded && game.state.ports[ceded.port];
  if (ceded && owner !== ceded.to && owner !== 'destroyed') {
    game.edit('ports')[ceded.port] = ceded.to;
    game.emit({ type: 'portChanged', rule: '10.3.2', port: ceded.port, owner: ceded.to });
  }
  game.edit().phase = 'return';
  game.next({ kind: 'return' });
}

/** The Peace of Amiens: one year in which nothing sails, fights or scores. */
export const peace = parts.with(
  invariant(({ state }, report) => {
    if (state.outcome || state.peaceYear === null) return;
    if (state.peaceYear > state.year || (isPeace(state) && (isCampaigning(state) || state.phase === 'frigates')))
      report(['peaceYear'], 'does not agree with the year and the phase');
  }),
);
