import type { Components } from '../pack/components.js';
import type { Forces, Ship } from './schema.js';

/** The most ships that one leader may control (6.4). */
export const SPAN_OF_COMMAND = 16;
/** A decoy moves and searches as if its leader had this rating (6.61). */
export const DECOY_RATING = 2;

/** The leaders aboard these ships, in their order. */
export function leadersAboard(ships: readonly Ship[]): string[] {
  const leaders: string[] = [];
  for (const { leader } of ships) if (leader !== null) leaders.push(leader);
  return leaders;
}

/** The rating of the senior leader (3.6); 0 with none aboard. */
export function seniorRating(box: Components, ships: readonly Ship[]): number {
  if (ships.length === 0) return DECOY_RATING;
  let best = 0;
  for (const { leader } of ships) if (leader !== null) best = Math.max(best, box.leader(leader).rating);
  return best;
}

/**
 * Whether a line can be cut into stacks of at most sixteen ships, each with a leader aboard (6.4). Where the cuts
 * fall has no other effect, so each leader takes as many ships as he can, up to the next leader's.
 */
export function isCommanded(ships: readonly Ship[]): boolean {
  let reach = 0;
  for (let place = 0; place < ships.length; place++) {
    if (ships[place]?.leader === null) continue;
    reach = Math.min(reach, place) + SPAN_OF_COMMAND;
    if (place >= reach) return false;
  }
  return reach >= ships.length;
}

/** Whether Russians are aboard, who keep a squadron in European waters (11.O). */
export const hasRussians = (box: Components, ships: readonly Ship[]): boolean =>
  ships.some(
    ({ id, leader }) => box.ship(id).nation === 'russia' || (leader !== null && box.leader(leader).nation === 'russia'),
  );

/** Whether these ships may be in an area: with Russians aboard, only in European waters (11.O). */
export function watersOf(box: Components, ships: readonly Ship[]): (area: string) => boolean {
  const confined = hasRussians(box, ships);
  return (area) => !confined || box.area(area).european;
}

/** Every ship that a side has in play. */
export function shipsInPlay(forces: Forces): Ship[] {
  const ships: Ship[] = [...forces.reserve];
  for (const squadron of forces.squadrons) ships.push(...squadron.ships);
  return ships;
}

/** Every leader that a side has in play. */
export const leadersInPlay = (forces: Forces): string[] => [...forces.ashore, ...leadersAboard(shipsInPlay(forces))];
