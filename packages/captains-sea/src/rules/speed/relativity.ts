import { defineRule, must } from '@age-of-sail/core/authoring';
import type { WindPosition } from '../../model/terms.js';
import type { Pack } from '../../pack/schema.js';
import type { State } from '../builders.js';

const parts = defineRule({
  sections: ['1.1', '21.1', '21.2'],
  options: {
    /** Base movement is found by rating the ships in pairs, the fastest against the slowest. */
    fractionalRelativity: {
      rule: '21.1',
      excludes: ['zeroRelativity'],
      because: 'each is a different way to find base movement',
    },
    /**
     * Each ship's base movement goes by her own wind position alone. More than two ships use this unless
     * `fractionalRelativity` is on.
     */
    zeroRelativity: { rule: '21.2' },
  },
});

/** How base movement is found: the table of 7.0, or one of the options of 21.1 and 21.2. */
export type Relativity = 'table' | 'fractional' | 'zero';

/** The relativity that a game's options ask for. The table serves two ships only, so more go without it. */
export function relativityOf(options: State['options']): Relativity {
  if (options.fractionalRelativity) return 'fractional';
  return options.zeroRelativity ? 'zero' : 'table';
}

/** The base movement of two ships, the initiative player's first (7.0). */
function fromTable(pack: Pack, first: WindPosition, second: WindPosition): readonly [number, number] {
  return first === second ? [0, 0] : pack.baseMovement.cells[first][second];
}

/** The fastest ship is rated against the slowest until two are left, and then all are slowed alike (21.1). */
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
export function baseMovementOf(
  pack: Pack,
  positions: readonly WindPosition[],
  relativity: Relativity,
): readonly number[] {
  if (relativity === 'fractional') return fractional(pack, positions);
  if (relativity === 'table' && positions.length === 2) return fromTable(pack, must(positions[0]), must(positions[1]));
  return positions.map((position) => pack.zeroRelativity.speeds[position]);
}

/** Ships move only by the difference between their speeds. */
export const relativity = parts.with();
