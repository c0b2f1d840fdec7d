import type { Force } from '../../model/scenario.js';
import type { Side } from '../../model/terms.js';

/** A force with nothing in it but what is given. */
export const force = (id: string, side: Side, place: Force['place'], contents: Partial<Force>): Force => ({
  id,
  side,
  turn: null,
  place,
  block: null,
  ships: [],
  ordinary: [],
  damaged: [],
  admirals: [],
  ...contents,
});

/** In a port. */
export const inPort = (port: string): Force['place'] => ({ kind: 'port', port });

/** In a port's patrol zone, where the owner chooses unless a station is given. */
export const off = (port: string, station: 'inshore' | 'loose' | null = null): Force['place'] => ({
  kind: 'zone',
  port,
  station,
});
