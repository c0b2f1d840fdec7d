import { defineRule, must } from '@age-of-sail/core/authoring';
import { areaId } from '../../model/ids.js';
import type { Side } from '../../model/nations.js';
import { markerFields, type Squadron } from '../../model/pieces.js';
import { removeMarker } from '../basics/squadrons.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['6.61'],
  events: {
    /** An empty marker is shown and removed. */
    decoyRevealed: {
      ...markerFields,
      /** The area from which it is removed. */
      area: areaId,
    },
  },
});

/** Shows that a marker at sea is empty, and removes it for the year. */
export function revealDecoy(game: Game, side: Side, { id, token, area }: Squadron): void {
  removeMarker(game, side, id);
  game.emit({ type: 'decoyRevealed', rule: '6.61', side, token, area: must(area), reveals: true });
}

/** An empty marker passes for a squadron until the enemy seeks a fight with it. */
export const decoys = parts.with();
