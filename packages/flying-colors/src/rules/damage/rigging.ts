import { defineRule } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import { canBearFullSail, DISMASTED, isDismasted } from '../../model/ships.js';
import { editShip } from '../basics/ships.js';
import type { Game } from '../builders.js';
import { changeSail } from '../sea/full-sail.js';

const parts = defineRule({
  sections: ['3.7.11'],
  events: {
    /** A ship was dismasted. */
    dismasted: { ship: shipId },
  },
  modifiers: {
    /** One for every three rigging hits. */
    riggingDamage: {},
  },
});

/** Marks rigging hits. Full sail goes with the sixth, and the masts with the fifteenth. */
export function markRigging(game: Game, id: string, hits: number): void {
  const ship = editShip(game, id);
  const hadMasts = !isDismasted(ship);
  ship.riggingHits = Math.min(DISMASTED, ship.riggingHits + hits);
  if (ship.fullSail && !canBearFullSail(ship)) changeSail(game, id, false);
  if (hadMasts && isDismasted(ship)) game.emit({ type: 'dismasted', rule: '3.7.11', ship: id });
}

/** Rigging hits slow a ship, and at last dismast her. */
export const rigging = parts.with();
