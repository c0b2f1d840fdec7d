import { InvalidDataError } from '@age-of-sail/core';
import { quoted, type ViewScope } from '@age-of-sail/core/authoring';
import type { Ship } from '../../model/pieces.js';
import { findShip } from '../../model/ships.js';
import type { Pack } from '../../pack/schema.js';
import type { Messages } from '../../rules/index.js';
import type { View } from '../schema.js';

/** What core gives each query: the caller's view, the pack that it was played with, and the engine's language. */
export type Scope = ViewScope<View, Pack, Messages>;

/** The ship that a caller names. Throws `InvalidDataError` if there is none. */
export function shipIn(view: View, id: string): Ship {
  const ship = findShip(view, id);
  if (!ship) throw new InvalidDataError({ path: 'ship', message: `${quoted(id)} is not a ship of this battle` });
  return ship;
}
