import { defineRule } from '@age-of-sail/core/authoring';
import { moverOf } from '../../model/look-ups.js';
import { countSchema, markerFields } from '../../model/pieces.js';
import { changeSquadron } from '../basics/squadrons.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['11.A2'],
  options: {
    /** A move brings a die of wear and tear for every eight areas entered, up to three. */
    longVoyages: { rule: '11.A2' },
  },
  events: {
    /** A marker earns a Long Voyage marker. */
    voyageMarked: {
      ...markerFields,
      /** How many it now has. */
      voyages: countSchema,
    },
  },
});

const AREAS_PER_VOYAGE = 8;
const MOST_VOYAGES = 3;

/** Gives the moving squadron a marker as it enters its 8th, 16th and 24th area. */
export function markVoyage(game: Game): void {
  if (!game.state.options.longVoyages) return;
  const { move, squadron } = moverOf(game.state);
  const voyages = Math.min(MOST_VOYAGES, Math.floor(move.route.length / AREAS_PER_VOYAGE));
  if (voyages === squadron.voyages) return;
  changeSquadron(game, move.side, squadron.id, { voyages });
  game.emit({ type: 'voyageMarked', rule: '11.A2', side: move.side, token: squadron.token, voyages });
}

/** Each Long Voyage marker is a die of wear at the end of the move. */
export const longVoyages = parts.with();
