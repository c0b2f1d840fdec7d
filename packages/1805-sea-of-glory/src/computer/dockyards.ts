// Which British ships stay in port, and where crippled ones are repaired.

import { bestOf } from '@age-of-sail/core/authoring';
import type { Place, Ship } from '../model/pieces.js';
import { inPort } from '../model/places.js';
import { isDamaged, isSound } from '../model/ships.js';
import type { SeaHex } from '../pack/chart.js';
import { portOf } from '../pack/components.js';
import { lastDate, PACE, type Situation, voyage } from './situation.js';

/** The ships kept back to escort an Expedition. */
export const ESCORT = 1;
/** The most turns that a damaged ship waits for a dock. */
const REFIT = 5;

/** How many more damaged ships a port could repair within some turns; below 0, how many too many it has. */
export function dockRoom({ state, pack }: Situation, port: string, turns: number): number {
  const waiting = state.harbours[port]?.ships.filter(isDamaged).length ?? 0;
  return Math.min(turns, lastDate(state) - state.date) * portOf(pack, port).repair - waiting;
}

/**
 * The ships of a port that may sail as a fleet: the undamaged, less an escort for each Expedition, and the damaged for
 * which its dockyard has no room.
 */
export function spareShips(situation: Situation, port: string): Ship[] {
  const { state, pack } = situation;
  const ships = state.harbours[port]?.ships ?? [];
  const isBase = pack.manpower.convoys.ports.british[0] === port && state.scenario.convoys.length > 0;
  const queue = Math.max(0, -dockRoom(situation, port, REFIT));
  return [...ships.filter(isSound).slice(isBase ? 2 * ESCORT : 0), ...ships.filter(isDamaged).slice(0, queue)];
}

/** The nearest dockyard with room for most of a crippled fleet. With none, it stays at sea and fights as it can. */
export function yardFor(situation: Situation, from: SeaHex, damaged: number): Place | undefined {
  const worth = ([port, hex]: [string, SeaHex]): number =>
    situation.state.holders[port] === 'british' && dockRoom(situation, port, REFIT) >= 0.6 * damaged
      ? -voyage(situation, from, hex)
      : Number.NEGATIVE_INFINITY;
  const yard = bestOf([...situation.chart.portHexes], worth, -3 * PACE);
  return yard && inPort(yard[0]);
}
