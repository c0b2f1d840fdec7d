import { InvalidDataError, quoted } from '@age-of-sail/core';
import type { Forces } from '../forces/schema.js';
import type { Side } from '../nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { Player, View } from '../types.js';

/** The components behind a view. */
export function boxFor(view: View, pack: Pack): Components {
  if (view.pack.id === pack.id && view.pack.version === pack.version) return componentsOf(pack);
  throw new InvalidDataError({
    path: 'pack',
    message: `is ${quoted(pack.id)}, but the view is of a game with ${quoted(view.pack.id)}: pass that pack`,
  });
}

/** The seat, side and forces of the player whose view it is. */
export function ownOf(view: View): { player: Player; side: Side; forces: Forces } {
  const forces = view.side && view.forces[view.side];
  if (view.side && forces) return { player: view.seats[view.side], side: view.side, forces };
  throw new InvalidDataError({ path: 'view.side', message: "is null: this needs a player's view, not a spectator's" });
}

/** The kind of decision that the view's seat is asked for, if any. */
export const questionOf = ({ pending, player }: View): string | undefined =>
  pending.find((decision) => decision.player === player)?.kind;
