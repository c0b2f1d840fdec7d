import type { Snapshot } from '../host/protocol.js';
import { termOf } from '../words/terms.js';
import { say } from './table-words.js';

/** A seat by the name of the side that it plays, and by its own too if bidding has made them differ. */
export function seatInWords({ sides }: Snapshot, seat: string): string {
  const side = sides[seat] ?? seat;
  return side === seat ? termOf(seat) : say('seatAsSide', { side: termOf(side), seat: termOf(seat) });
}
