// §9.3 The map edge.
import type { Square } from '../concepts/grid.js';
import { setSmoke } from '../gunnery/smoke.js';
import type { Pack } from '../pack/schema.js';
import { inAction } from '../ship.js';
import { editShip } from '../sides.js';
import type { Game } from '../types.js';

/** Whether a square is on the map, whose centre is (0, 0). */
export const isOnMap = ({ width, height }: Pack['map'], { x, y }: Square): boolean =>
  2 * Math.abs(x) < width && 2 * Math.abs(y) < height;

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
