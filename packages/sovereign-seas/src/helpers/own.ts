import { InvalidDataError } from '@age-of-sail/core';
import { packFor, type ViewGuard, viewGuard } from '@age-of-sail/core/authoring';
import type { Forces } from '../forces/schema.js';
import type { Side } from '../nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import { defaultPack } from '../pack/index.js';
import type { Pack } from '../pack/schema.js';
import type { Player, View } from '../types.js';
import { viewSchema } from '../view-schema.js';

/** The components behind a view. */
export const boxFor = (view: View, pack: Pack): Components => componentsOf(packFor(view, pack, defaultPack));

/** Does a helper's work on a caller's view. */
export const fromView: ViewGuard = viewGuard('sovereign-seas', viewSchema);

/** The seat, side and forces of the player whose view it is. */
export function ownOf(view: View): { player: Player; side: Side; forces: Forces } {
  const forces = view.side && view.forces[view.side];
  if (view.side && forces) return { player: view.seats[view.side], side: view.side, forces };
  throw new InvalidDataError({ path: 'view.side', message: "is null: this needs a player's view, not a spectator's" });
}

/** The kind of decision that the view's seat is asked for, if any. */
export const questionOf = ({ pending, player }: View): string | undefined =>
  pending.find((decision) => decision.player === player)?.kind;
