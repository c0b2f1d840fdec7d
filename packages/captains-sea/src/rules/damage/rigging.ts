import { defineRule } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import { countSchema, shipId } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['3.8', '11.4.10'],
  events: {
    /** A ship lost rigging boxes. */
    riggingHit: {
      rule: '11.4.10',
      ship: shipId,
      /** How many. */
      hits: countSchema,
    },
  },
});

/** Moves the rigging marker down (3.8). Hits beyond Strike Check are lost. */
export function hitRigging(game: Game, id: string, dealt: number, rule: string): void {
  const hits = Math.min(dealt, shipOf(game.state, id).rigging);
  if (hits === 0) return;
  editShip(game, id).rigging -= hits;
  game.emit({ type: 'riggingHit', rule, ship: id, hits });
}

/** Hits aloft slow a ship, and at last dismast her. */
export const rigging = parts.with();
