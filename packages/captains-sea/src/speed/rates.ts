import { must } from '@age-of-sail/core/authoring';
import { divided } from '../concepts/modifiers.js';
import type { Pack } from '../pack/schema.js';
import { isDismasted, type Ship } from '../ship.js';
import { IMPULSES, type WindPosition } from '../terms.js';
import type { State } from '../types.js';

/** How base movement is found: the table of §7.0, or one of the options of §21.1 and §21.2. */
export type Relativity = 'table' | 'fractional' | 'zero';

/** The relativity that a game's options ask for. The table serves two ships only, so more go without it. */
export function relativityOf(options: State['options']): Relativity {
  if (options.fractionalRelativity) return 'fractional';
  return options.zeroRelativity ? 'zero' : 'table';
}

/** §7.0 steps 1 to 3: the base movement of two ships, the initiative player's first. */
function fromTable(pack: Pack, first: WindPosition, second: WindPosition): readonly [number, number] {
  return first === second ? [0, 0] : pack.baseMovement.cells[first][second];
}

/** §21.1 The fastest ship is rated against the slowest until two are left, and then all are slowed alike. */
function fractional(pack: Pack, positions: readonly WindPosition[]): number[] {
  const { speeds } = pack.zeroRelativity;
  const fastestFirst = positions
    .map((position, place) => ({ position, place }))
    .sort((one, other) => speeds[other.position] - speeds[one.position]);
  const slowest = must(fastestFirst.at(-1));
  const rates = positions.map(() => 0);
  for (const ship of fastestFirst.slice(0, -1)) {
    const [own, slowestRate] =
      ship.place < slowest.place
        ? fromTable(pack, ship.position, slowest.position)
        : fromTable(pack, slowest.position, ship.position).toReversed();
    rates[ship.place] = must(own);
    // The last pairing, of the two ships that are left, is the one that stands for the slowest.
    rates[slowest.place] = must(slowestRate);
  }
  const shared = Math.min(...rates.filter((rate) => rate > 0));
  return rates.map((rate) => Math.max(0, rate - shared));
}

/** The base movement of ships in these wind positions, listed with the initiative player's first. */
export function baseMovement(
  pack: Pack,
  positions: readonly WindPosition[],
  relativity: Relativity,
): readonly number[] {
  if (relativity === 'fractional') return fractional(pack, positions);
  if (relativity === 'table' && positions.length === 2) return fromTable(pack, must(positions[0]), must(positions[1]));
  return positions.map((position) => pack.zeroRelativity.speeds[position]);
}

/** §7.0 steps 7 and 8, §17.5: a ship's speed, from her base movement and hull bonus together. */
export function speedOf(ship: Ship, movementPoints: number): number {
  const forSail = ship.sail === 'fighting' ? 2 : 1;
  const speed = divided(movementPoints, isDismasted(ship) ? 4 : forSail);
  return Math.min(IMPULSES, ship.grapple === 'disengaged' ? divided(speed, 2) : speed);
}
