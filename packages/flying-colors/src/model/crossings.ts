// The ships that the mover overlaps (3.6.12 to 3.6.14).

import { must } from '@age-of-sail/core/authoring';
import type { Crossing } from './activation.js';
import { type Broadside, opposite, sideTowards, turnBy } from './compass.js';
import type { Ship } from './pieces.js';
import type { Position } from './position.js';

/** The mover's crossing of a ship, if she overlaps her. */
export const crossingOf = (position: Position, other: string): Crossing | undefined =>
  position.activation?.crossings.find(({ ship }) => ship === other);

/** The mover's broadside that faces a ship that she overlaps. */
export function facingBroadside(mover: Ship, other: Ship, { along, broadside, end }: Crossing): Broadside {
  if (along) return mover.heading === other.heading ? opposite(broadside) : broadside;
  // Across her bow, the rest of her lies astern; across her stern, ahead.
  return must(sideTowards(mover.heading, turnBy(other.heading, end === 'bow' ? 3 : 0)));
}
