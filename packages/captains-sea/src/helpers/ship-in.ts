import { InvalidDataError, quoted } from '@age-of-sail/core';
import type { ShipView, View } from '../types.js';

/** The ship that a caller names. */
export function shipIn(view: View, id: string, path = 'ship'): ShipView {
  const ship = view.ships.find((it) => it.id === id);
  if (!ship) throw new InvalidDataError({ path, message: `${quoted(id)} is not a ship of this game` });
  return ship;
}
