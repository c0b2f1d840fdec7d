// Finding ships, sides and seats in a state.
import { type Editable, must } from '@age-of-sail/core/authoring';
import { copyOf, inAction, type Ship } from './ship.js';
import { otherSide, type Player, type Side } from './terms.js';
import type { Game, State } from './types.js';

/** A ship by her id. */
export const shipOf = <Known extends Ship>(board: { readonly ships: readonly Known[] }, id: string): Known =>
  must(board.ships.find((ship) => ship.id === id));

/** A ship's display, for writing until she is next edited. */
export function editShip(game: Game, id: string): Editable<Ship> {
  const ships = game.edit('ships');
  const place = ships.findIndex((ship) => ship.id === id);
  const copy = copyOf(must(ships[place]));
  ships[place] = copy;
  return copy;
}

/** The seat that plays a side. */
export const playerOf = (state: State, side: Side): Player => state.sides[side].player;

/** The side that a seat plays. */
export const sideOf = (state: State, player: Player): Side => (state.sides[0].player === player ? 0 : 1);

/** The seat that commands a ship. */
export const captainOf = (state: State, id: string): Player => playerOf(state, shipOf(state, id).side);

/** A side's ships that are in action. */
export const shipsOf = (state: State, side: Side): Ship[] =>
  state.ships.filter((ship) => ship.side === side && inAction(ship));

/** The ships that a seat commands and that are in action. */
export const commandOf = (state: State, player: Player): Ship[] => shipsOf(state, sideOf(state, player));

/** §21.0 The ship whose crew stands for her side in initiative and the hand limit: its first still in action. */
export const flagshipOf = (state: State, side: Side): Ship =>
  shipsOf(state, side)[0] ?? must(state.ships.find((ship) => ship.side === side));

/** Both sides, the one without the initiative first. */
export const initiativeLast = ({ initiative }: State): readonly [Side, Side] => [
  otherSide(initiative.side),
  initiative.side,
];

/** The ships in action, the initiative player's first. */
export const initiativeShipsFirst = (state: State): Ship[] => [
  ...shipsOf(state, state.initiative.side),
  ...shipsOf(state, otherSide(state.initiative.side)),
];

/** The ships in action, the initiative player's last. */
export const initiativeShipsLast = (state: State): Ship[] => [
  ...shipsOf(state, otherSide(state.initiative.side)),
  ...shipsOf(state, state.initiative.side),
];
