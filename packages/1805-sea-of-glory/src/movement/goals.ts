// Where Allied fleets may be bound, and what that obliges them to do (§9.3, §10).
import { NO_WAY, type SeaHex, type Winds } from '../map/chart.js';
import { chartOf, hexAt, type Open } from '../map/places.js';
import { indexOf } from '../pack/lookup.js';
import type { Block, Goal, Intelligence, Move } from '../pieces.js';
import type { Activation, State } from '../state.js';
import type { BlockKind } from '../terms.js';

/** What it costs to leave a port, a patrol zone or both (§11.1, §13.4). */
export const DEPARTURE = 3;

/** What the moving side knows, which is all that the rules of movement depend on. */
export interface Helm extends Open {
  readonly kind: Activation['kind'];
  readonly own: readonly Block[];
  readonly intelligence: Intelligence;
}

/** The winds that count: a bonus move ignores them (§9.6). */
export const windsOf = (helm: Helm): Winds => (helm.kind === 'wind' ? helm.state.winds : null);

/** Whether the block sails under the Grand Conseil. Fog does not (§7.8). */
export const isTied = ({ state }: Open, { side, kind }: Pick<Block, 'side' | 'kind'>): boolean =>
  side === 'allied' && kind !== 'fog' && state.scenario.rules.conseil;

/** A move that has not begun. */
export function newMove(left: number, changes?: Partial<Move>): Move {
  const move: Move = {
    status: 'moving',
    left,
    spent: 0,
    stationary: true,
    paid: false,
    stepped: false,
    quitted: null,
    intent: null,
    sortie: false,
    spotted: false,
    goal: null,
  };
  return Object.assign(move, changes);
}

/** Whether a kind of block may make for a place. The Gold goes straight to Spain, with or without a Conseil (§7.3). */
export const mayMakeFor = ({ pack }: Open, kind: BlockKind, destination: string): boolean =>
  kind !== 'gold' || pack.blocks.gold.destinations.includes(destination);

/** The Grand Conseil's destinations that a kind of block may sail for from a hex (§7.3, §12.3, §12.6). */
export function destinationsFor(open: Open, conseil: State['conseil'], kind: BlockKind, from: SeaHex): string[] {
  return conseil.filter((id): id is string => {
    const to = id === null ? undefined : chartOf(open).find(id);
    if (id === null || !to) return false;
    if (!mayMakeFor(open, kind, id)) return false;
    return to.map === from.map || (kind !== 'transport' && !indexOf(open.pack).markers.get(id)?.starred);
  });
}

/** The same for a fleet that is out of port, which may also make for the closest friendly port (§10.3). */
export function coursesFor(open: Open, conseil: State['conseil'], block: Block): string[] {
  const marked = destinationsFor(open, conseil, block.kind, hexAt(open, block.place));
  return (block.kind === 'gold' ? marked : [...marked, 'closest']).filter((id) => id !== block.bound);
}

/** Whether the block is at a destination already (§10.0). */
export function isAt({ state }: Open, { side, place }: Block, destination: string): boolean {
  if (place.kind === 'sea') return place.hex === destination;
  if (place.kind !== 'zone') return false;
  return destination === 'closest' ? state.holders[place.port] === side : place.port === destination;
}

/** The points that a block will have once it is At Sea; negative if it cannot get there. */
export function pointsAtSea(helm: Helm, { place }: Block, move: Move): number {
  if (place.kind === 'sea') return move.left;
  if (helm.kind !== 'wind') return -1;
  return move.paid ? move.left : move.left - DEPARTURE;
}

function closestPorts(helm: Helm, from: SeaHex, points: number): string[] {
  const chart = chartOf(helm);
  const friendly = helm.pack.ports.list
    .filter(({ id, hex }) => helm.state.holders[id] === 'allied' && chart.hexes.get(hex)?.map === from.map)
    .map(({ hex }) => chart.at(hex));
  const inReach = friendly.filter(({ id }) => (chart.costsTo([id], windsOf(helm))[from.index] ?? NO_WAY) <= points);
  const least = Math.min(...friendly.map((hex) => chart.distance(from, hex)));
  const chosen = inReach.length > 0 ? inReach : friendly.filter((hex) => chart.distance(from, hex) === least);
  return chosen.map(({ id }) => id);
}

function targetOf(helm: Helm, bound: string, from: SeaHex, points: number): Pick<Goal, 'kind' | 'hexes'> {
  if (bound === 'closest') return { kind: 'port', hexes: closestPorts(helm, from, points) };
  const to = chartOf(helm).find(bound);
  if (!to || to.map === from.map) return { kind: to?.id === bound ? 'hex' : 'port', hexes: to ? [to.id] : [] };
  return { kind: 'track', hexes: helm.pack.tracks[from.map === 'europe' ? 'toWestIndies' : 'toEurope'].exits };
}

/** What the block's destination asks of the rest of its move (§9.3, §10.3.1). */
export function goalFor(helm: Helm, block: Block, move: Move): Goal | null {
  if (block.bound === null || !isTied(helm, block)) return null;
  const chart = chartOf(helm);
  const here = hexAt(helm, block.place);
  const points = pointsAtSea(helm, block, move);
  const { kind, hexes } = targetOf(helm, block.bound, here, points);
  if (hexes.length === 0) return null;
  const arrive = kind !== 'track' && (chart.costsTo(hexes, windsOf(helm))[here.index] ?? NO_WAY) <= points;
  return { kind, hexes, from: chart.costsTo(hexes, null)[here.index] ?? NO_WAY, arrive };
}

/** Whether a fleet At Sea in a hex, with some points, can still end its move as the goal asks. */
export function canFinish(helm: Helm, goal: Goal, hex: SeaHex, points: number): boolean {
  const chart = chartOf(helm);
  const winds = windsOf(helm);
  if (goal.arrive) return (chart.costsTo(goal.hexes, winds)[hex.index] ?? NO_WAY) <= points;
  const distances = chart.costsTo(goal.hexes, null);
  const surplusOf = (it: SeaHex): number => (distances[it.index] ?? NO_WAY) - goal.from;
  const failed = new Set<number>();
  const reaches = (from: SeaHex, left: number): boolean => {
    const surplus = surplusOf(from);
    if (left < 0 || (from.exit && !winds)) return false;
    if (surplus < 0) return true;
    const key = left * chart.hexes.size + from.index;
    if (surplus >= left || failed.has(key)) return false;
    // The ways that gain ground are tried first, since one of them nearly always serves.
    for (let gain = 1; gain >= -1; gain--) {
      for (const link of from.links) {
        if (surplus - surplusOf(link.to) === gain && reaches(link.to, left - chart.cost(from, link, winds)))
          return true;
      }
    }
    failed.add(key);
    return false;
  };
  return reaches(hex, points);
}

/** Whether the block may end its move where it is: it is nearer, or can get no nearer. */
export function mayEnd(helm: Helm, block: Block, move: Move): boolean {
  const { goal } = move;
  if (!goal) return true;
  const here = hexAt(helm, block.place);
  const isNearer = (chartOf(helm).costsTo(goal.hexes, null)[here.index] ?? NO_WAY) < goal.from;
  if (isNearer && !goal.arrive && block.place.kind === 'sea') return true;
  return !canFinish(helm, goal, here, pointsAtSea(helm, block, move));
}
