import { InvalidDataError } from '@age-of-sail/core';
import { quoted, type ViewScope } from '@age-of-sail/core/authoring';
import type { Pack } from '../../pack/schema.js';
import type { Messages } from '../../rules/index.js';
import type { ShipView, View } from '../schema.js';

/** What core gives each query: the caller's view and the engine's language. The printed values are in `view.charts`. */
export type Scope = ViewScope<View, Pack, Messages>;

/** The ship that a caller names. */
export function shipIn(view: View, id: string, path = 'ship'): ShipView {
  const ship = view.ships.find((it) => it.id === id);
  if (!ship) throw new InvalidDataError({ path, message: `${quoted(id)} is not a ship of this game` });
  return ship;
}
