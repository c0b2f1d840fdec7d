import { defineRule } from '@age-of-sail/core/authoring';
import type { Square } from '../../model/grid.js';
import { inAction } from '../../model/ship.js';
import { squareSchema } from '../../model/terms.js';
import { isOnMap } from '../../pack/look-ups.js';
import type { Pack } from '../../pack/schema.js';
import { editShip } from '../basics/command.js';
import { setSmoke } from '../basics/smoke.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['9.3'],
  events: {
    /** Ships and smoke were shifted together, to stay on the map. */
    recentred: {
      /** How far they all went. */
      by: squareSchema,
    },
  },
});

/** The shift that centres these squares on the map; `null` if they are too far apart for it to hold them. */
export function shiftToFit(map: Pack['map'], squares: readonly Square[]): Square | null {
  const centring = (values: number[]) => 0 - Math.trunc((Math.min(...values) + Math.max(...values)) / 2);
  const by = { x: centring(squares.map(({ x }) => x)), y: centring(squares.map(({ y }) => y)) };
  return squares.every(({ x, y }) => isOnMap(map, { x: x + by.x, y: y + by.y })) ? by : null;
}

/** Shifts the ships and the smoke together. */
export function recentre(game: Game, by: Square): void {
  for (const { id, x, y } of game.state.ships.filter(inAction)) {
    Object.assign(editShip(game, id), { x: x + by.x, y: y + by.y });
  }
  setSmoke(
    game,
    game.state.smoke.map((smoke) => ({ ...smoke, x: smoke.x + by.x, y: smoke.y + by.y })),
  );
  game.emit({ type: 'recentred', rule: '9.3', by });
}

/** The map follows the ships for as long as it can hold them all. */
export const mapEdge = parts.with();
