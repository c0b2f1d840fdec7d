import { sumBy } from '@age-of-sail/core/authoring';
import type { Chart } from '../../model/chart.js';
import type { Pack } from '../schema.js';
import { entriesOf } from './muster.js';
import type { Scenario, SideEntry } from './schema.js';

/** The most ships of a side that can be deployed freely. */
export const MOST_DEPLOYED = 60;

const SHIPS_TO_A_SHEET = 20;

/** The ships that a side lists, tows included. */
export const countOfShips = (side: SideEntry): number =>
  sumBy(entriesOf(side), (entry) => (typeof entry === 'object' && entry.tows ? 2 : 1));

/** A scenario's map. */
export const chartOf = ({ map: { columns, rows, areas = [] } }: Pick<Scenario, 'map'>): Chart => ({
  outline: { shape: 'rectangle', columns, rows },
  areas,
});

/** The map for a design of one's own: a sheet for every 20 ships, up to three, unless the players say (6.1.1). */
export function sheetsFor(
  { maps: { sheet } }: Pack,
  ships: number,
  sheets?: number,
): { columns: number; rows: number } {
  return { columns: sheet.columns * (sheets ?? Math.min(3, Math.ceil(ships / SHIPS_TO_A_SHEET))), rows: sheet.rows };
}
