// Two servers can each store a move under the same state number. The fingerprints in `G.trail` tell them apart.
import type { LogEntry, State } from 'boardgame.io';
import { digestOf } from '../data/digest.js';
import type { HostState } from './game.js';

/** How many moves back a trail reaches. */
export const TRAIL_LENGTH = 64;

/** One point in a match's history. */
export interface Point {
  readonly stateID: number;
  readonly fingerprint?: string | undefined;
}

/** The point at which a state stands. */
export const pointOf = ({ _stateID, G }: State<HostState>): Point => ({
  stateID: _stateID,
  fingerprint: G.trail?.at(-1),
});

/** The trail once a new save has been added. */
export const trailAfter = ({ trail = [] }: HostState, save: string): readonly string[] =>
  [...trail, digestOf(save)].slice(-TRAIL_LENGTH);

/** How many moves lead from the point to the state, or `null` if the state did not come by way of it. */
export function movesSince(point: Point, { _stateID, G }: State<HostState>): number | null {
  const moves = _stateID - point.stateID;
  if (moves < 0) return null;
  const passed = G.trail?.at(-1 - moves);
  return passed && point.fingerprint && passed !== point.fingerprint ? null : moves;
}

/** A stored log without the entries of moves that were overwritten, or whose state was never written. */
export function standingLog(log: readonly LogEntry[], { _stateID }: State<HostState>): LogEntry[] {
  const standing: LogEntry[] = [];
  for (const entry of log) {
    while (entry.action.type === 'MAKE_MOVE' && (standing.at(-1)?._stateID ?? -1) >= entry._stateID) standing.pop();
    standing.push(entry);
  }
  return standing.filter((entry) => entry._stateID < _stateID);
}
