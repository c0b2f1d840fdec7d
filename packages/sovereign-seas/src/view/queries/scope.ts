import { InvalidDataError } from '@age-of-sail/core';
import type { ViewScope } from '@age-of-sail/core/authoring';
import type { Player, Side } from '../../model/nations.js';
import type { Forces } from '../../model/pieces.js';
import type { Pack } from '../../pack/schema.js';
import type { DecisionKind, Messages } from '../../rules/index.js';
import type { View } from '../schema.js';

/** What core gives each query: the caller's view, the pack that it was played with, and the engine's language. */
export type Scope = ViewScope<View, Pack, Messages>;

/** The seat, side and forces of the player whose view it is. */
export function ownOf(view: View): { player: Player; side: Side; forces: Forces } {
  const forces = view.side && view.forces[view.side];
  if (view.side && forces) return { player: view.seats[view.side], side: view.side, forces };
  throw new InvalidDataError({ path: 'view.side', message: "is null: this needs a player's view, not a spectator's" });
}

/** The kind of decision that the view's seat is asked for, if any. */
export const questionOf = ({ pending, player }: View): DecisionKind | undefined =>
  pending.find((decision) => decision.player === player)?.kind;
