import { inWords } from '../board/words.js';
import type { Snapshot } from '../host/protocol.js';

/** A seat by the name of the side that it plays, and by its own too if bidding has made them differ. */
export function seatInWords({ sides }: Snapshot, seat: string): string {
  const side = sides[seat] ?? seat;
  return side === seat ? inWords(seat) : `${inWords(side)} (${inWords(seat)} seat)`;
}
