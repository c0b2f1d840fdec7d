// Finding ships, sides and seats in a position.

import { must } from '@age-of-sail/core/authoring';
import { sameSquare } from './grid.js';
import type { Position } from './position.js';
import { inAction, type Ship } from './ship.js';
import { otherSide, type Player, type Side } from './terms.js';

/** A ship by her id. */
export const shipOf = <Known extends Ship>(board: { readonly ships: readonly Known[] }, id: string): Known =>
  must(board.ships.find((ship) => ship.id === id));

/** The seat that plays a side. */
export const playerOf = (state: Position, side: Side): Player => state.sides[side].player;

/** The side that a seat plays. */
export const sideOf = (state: Position, player: Player): Side => (state.sides[0].player === player ? 0 : 1);

/** The seat that commands a ship. */
export const captainOf = (state: Position, id: string): Player => playerOf(state, shipOf(state, id).side);

/** A side's ships that are in action. */
export const shipsOf = (state: Position, side: Side): Ship[] =>
  state.ships.filter((ship) => ship.side === side && inAction(ship));

/** The ships that a seat commands and that are in action. */
export const commandOf = (state: Position, player: Player): Ship[] => shipsOf(state, sideOf(state, player));

/** The ship whose crew stands for her side in initiative and the hand limit: its first still in action (21.0). */
export const flagshipOf = (state: Position, side: Side): Ship =>
  shipsOf(state, side)[0] ?? must(state.ships.find((ship) => ship.side === side));

/** Both sides, the one without the initiative first. */
export const initiativeLast = ({ initiative }: Position): readonly [Side, Side] => [
  otherSide(initiative.side),
  initiative.side,
];

function shipsBySide({ ships }: Position, first: Side): Ship[] {
  const ordered: Ship[] = [];
  for (const ship of ships) if (ship.side === first && inAction(ship)) ordered.push(ship);
  for (const ship of ships) if (ship.side !== first && inAction(ship)) ordered.push(ship);
  return ordered;
}

/** The ships in action, the initiative player's first. */
export const initiativeShipsFirst = (state: Position): Ship[] => shipsBySide(state, state.initiative.side);

/** The ships in action, the initiative player's last. */
export const initiativeShipsLast = (state: Position): Ship[] => shipsBySide(state, otherSide(state.initiative.side));

/** The enemies in a ship's square. */
export const enemiesInSquare = (state: Position, ship: Ship): Ship[] =>
  state.ships.filter((other) => other.side !== ship.side && sameSquare(other, ship) && inAction(other));

/** The enemy that a ship has grappled, or is trying to. */
export const enemyAlongside = (state: Position, { closeAction }: Ship): Ship | null =>
  closeAction && shipOf(state, closeAction.enemy);

/** Both seats' sealed picks. */
export const allPicks = <Pick>({ sides }: Position, picksOf: (player: Player) => readonly Pick[]): Pick[] => [
  ...picksOf(sides[0].player),
  ...picksOf(sides[1].player),
];
