// The two sides, and their audacity (2.2.2.5).

import type { Ship, Side } from './pieces.js';
import type { Position } from './position.js';
import { isBattery } from './ships.js';

/** Where a side is in `sides` and `hands`. */
export const sideIndex = (position: Position, side: string): 0 | 1 => (position.sides[0].id === side ? 0 : 1);

/** A side by its id. */
export const sideOf = (position: Position, side: string): Side => position.sides[sideIndex(position, side)];

/** The id of the other side. */
export const enemyOf = (position: Position, side: string): string =>
  position.sides[position.sides[0].id === side ? 1 : 0].id;

/** The seat that plays a side. */
export const seatOf = (position: Position, side: string): string => sideOf(position, side).seat;

/** The side that a seat plays. */
export const sideAt = (position: Position, seat: string): Side =>
  position.sides[position.sides[0].seat === seat ? 0 : 1];

/** The side that a ship began on. */
export const homeSideOf = (position: Position, ship: Ship): string =>
  ship.captured ? enemyOf(position, ship.side) : ship.side;

/** The ships that a side began with. */
export const fleetOf = (position: Position, side: string): Ship[] =>
  position.ships.filter((ship) => homeSideOf(position, ship) === side && !isBattery(ship));

/** The audacity of one nation on a side or, by default, of its fleet admiral's nation. */
export function audacityOf(position: Position, side: string, nation?: string): number {
  const { audacity, nation: leading, boldTurns } = sideOf(position, side);
  return (audacity[nation ?? leading] ?? audacity[leading] ?? 0) + (boldTurns.includes(position.turn) ? 1 : 0);
}

/** The audacity that a ship rolls with. A battery's own counts for firepower alone (4.6.3). */
export const shipAudacity = (position: Position, ship: Ship): number =>
  audacityOf(position, ship.side, ship.captured || isBattery(ship) ? undefined : ship.nation);

/** The side with the higher audacity, or `null` if they are equal. */
export function bolderSide(position: Position): string | null {
  const [a, b] = position.sides;
  const lead = audacityOf(position, a.id) - audacityOf(position, b.id);
  return lead === 0 ? null : lead > 0 ? a.id : b.id;
}

const scenarioAudacity = ({ audacity, nation }: Side): number => audacity[nation] ?? 0;

/** Whether a side has the lower audacity in the scenario. One bold turn does not change that. */
export const isMeeker = (position: Position, side: string): boolean =>
  scenarioAudacity(sideOf(position, side)) < scenarioAudacity(sideOf(position, enemyOf(position, side)));
