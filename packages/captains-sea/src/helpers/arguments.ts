// What a caller gives a helper.
import { InvalidDataError } from '@age-of-sail/core';
import { quoted, type ViewGuard, viewGuard } from '@age-of-sail/core/authoring';
import type { ShipView, View } from '../types.js';
import { viewSchema } from '../view-schema.js';

/** Does a helper's work on a caller's view. */
export const fromView: ViewGuard = viewGuard('captains-sea', viewSchema);

/** The ship that a caller names. */
export function shipIn(view: View, id: string, path = 'ship'): ShipView {
  const ship = view.ships.find((it) => it.id === id);
  if (!ship) throw new InvalidDataError({ path, message: `${quoted(id)} is not a ship of this game` });
  return ship;
}
