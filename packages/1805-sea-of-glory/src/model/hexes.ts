import type { OffsetHex } from '@age-of-sail/core';
import type { MapId } from './terms.js';

const LETTERS = 26;
const BEFORE_A = 64;

/** The chart, column and row of a hex. In the West Indies, A is column 1 and AA is column 27. */
export function parseHex(hex: string): OffsetHex & { readonly map: MapId } {
  const label = hex.slice(0, -2);
  const row = Number(hex.slice(-2));
  if (/^\d/.test(label)) return { map: 'europe', column: Number(label), row };
  const column = [...label].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - BEFORE_A, 0);
  return { map: 'westIndies', column, row };
}

/** The hexes of a run down one column, such as `0101-0107`. */
export function expandRun(run: string): string[] {
  const [first = '', last = first] = run.split('-');
  const top = Number(first.slice(-2));
  const length = Math.max(0, Number(last.slice(-2)) - top + 1);
  return Array.from({ length }, (_, step) => first.slice(0, -2) + String(top + step).padStart(2, '0'));
}
