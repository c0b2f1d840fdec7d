import type { Hex, Source } from '@age-of-sail/core';
import type { Heading } from '../../model/compass.js';
import type { CommanderEntry, Line, ShipEntry } from './schema.js';

/** The source of every built-in scenario. */
export const RECONSTRUCTED: Source = {
  kind: 'reconstructed',
  note: 'Ships and audacity are from fan player aids. Deployment, map, length and commanders are modelled on the history of the battle.',
};

/** The hex in a column and row, counted from the middle of the map; rows grow towards direction 4. */
export const at = (column: number, row: number): Hex => ({ q: column, r: row - Math.floor(column / 2) });

/** Ships in line ahead, named from the van, a hex apart unless `more` says otherwise. */
export function line(head: Hex, heading: Heading, ships: string | readonly ShipEntry[], more?: Partial<Line>): Line {
  return { head, heading, spacing: 3, ships: typeof ships === 'string' ? ships.trim().split(/\s+/) : ships, ...more };
}

/** A commander and his ship. The first of the highest rank is the fleet admiral (3.3.2). */
export function flag(name: string, rank: 1 | 2 | 3, ship: string, grade = 'ordinary'): CommanderEntry {
  return { name, rank, ship, grade };
}
