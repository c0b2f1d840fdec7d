// What a moving block may do. Offers, refusals and the route helpers all come from these.
import type { Editable } from '@age-of-sail/core/authoring';
import { mayQuitBlockade } from '../blockade/duty.js';
import { copyOfMove, type Mover } from '../blocks/blocks.js';
import type { Link, SeaHex } from '../map/chart.js';
import { chartOf, hexAt, isOffStation, offPort, samePlace } from '../map/places.js';
import { type Intent, intentSchema, type Move } from '../pieces.js';
import type { Code } from '../refusals.js';
import type { Order } from '../types.js';
import { canFinish, DEPARTURE, type Helm, isTied, mayEnd, mayMakeFor, pointsAtSea, windsOf } from './goals.js';

const INTENTS = intentSchema.options;

function whyNotCross(helm: Helm, block: Mover, { exit }: SeaHex): Code | null {
  if (!exit) return null;
  if (helm.kind !== 'wind') return 'BONUS_LIMIT';
  if (block.kind === 'transport') return 'TRACK_CLOSED';
  if (block.kind === 'expedition' && helm.pack.tracks[exit].expeditionLandfalls.length === 0) return 'TRACK_CLOSED';
  return isTied(helm, block) && block.move.goal?.kind !== 'track' ? 'TRACK_CLOSED' : null;
}

/** Why the block may not take a step from the hex where it is At Sea. */
function whyNotSail(helm: Helm, block: Mover, link: Link, cost: number): Code | null {
  const { goal, left } = block.move;
  const after = left - cost;
  if (after < 0) return 'NO_MOVEMENT_LEFT';
  const closed = whyNotCross(helm, block, link.to);
  if (closed) return closed;
  if (!goal) return isTied(helm, block) ? 'NO_DESTINATION' : null;
  return canFinish(helm, goal, link.to, after) ? null : 'OFF_COURSE';
}

/** Whether this hex's patrol zone is where the block is bound. */
const isBoundHere = ({ move: { goal } }: Mover, hex: SeaHex): boolean =>
  goal?.kind === 'port' && goal.hexes.includes(hex.id);

function whyNotLeave(helm: Helm, block: Mover, hex: SeaHex): Code | null {
  if (block.place.kind === 'sea') return 'ALREADY_THERE';
  if (helm.kind === 'bonus') return 'BONUS_LIMIT';
  const points = pointsAtSea(helm, block, block.move);
  if (points < 0) return 'NO_MOVEMENT_LEFT';
  if (!mayQuitBlockade(helm, helm.intelligence, helm.own, block)) return 'BLOCKADE_DUTY';
  const { goal } = block.move;
  if (!goal) return isTied(helm, block) ? 'NO_DESTINATION' : null;
  return !isBoundHere(block, hex) && canFinish(helm, goal, hex, points) ? null : 'OFF_COURSE';
}

/** Why the block may not go so far through the patrol zone in its hex (§9.1, §9.3, §11.2). */
function whyNotDeclare(helm: Helm, block: Mover, to: Intent): Code | null {
  const { place, move } = block;
  const hex = hexAt(helm, place);
  if (!hex.port) return 'NO_PATROL_ZONE';
  if (to === 'sea') return whyNotLeave(helm, block, hex);
  if (to === 'port') {
    if (place.kind === 'port') return 'ALREADY_THERE';
    if (helm.state.holders[hex.port] !== block.side) return 'NOT_YOUR_PORT';
    if (!mayMakeFor(helm, block.kind, hex.port)) return 'BAD_DESTINATION';
  } else {
    const there = offPort(hex.port, to);
    if (samePlace(place, there) || (move.quitted && samePlace(move.quitted, there))) return 'ALREADY_THERE';
  }
  if (!isTied(helm, block) || isBoundHere(block, hex)) return null;
  return place.kind !== 'sea' && mayEnd(helm, block, move) ? null : 'OFF_COURSE';
}

/** Why the block may not end its move where it is. */
function whyNotHalt(helm: Helm, block: Mover): Code | null {
  if (block.place.kind === 'port') return 'NOT_AT_SEA';
  if (isOffStation(block.place)) return 'OFF_STATION';
  if (helm.kind === 'arrival' && block.place.kind === 'sea' && block.bound) return 'MUST_ENTER_ZONE';
  return mayEnd(helm, block, block.move) ? null : 'OFF_COURSE';
}

/** Why the block may not be set down among others, to go on later (§7.4). */
function whyNotShuffle({ own }: Helm, { id, place, move }: Mover): Code | null {
  const joins = move.stepped && move.left > 0 && own.some((it) => it.id !== id && samePlace(it.place, place));
  return joins && place.kind === 'sea' ? null : 'NOTHING_TO_SHUFFLE';
}

/** One step of a move. */
export type Step = Order<'sail' | 'declare' | 'halt' | 'shuffle'>;

/** Every step that the block may take next. */
export function stepsOf(helm: Helm, block: Mover): Step[] {
  const player = block.side;
  const hex = hexAt(helm, block.place);
  const steps: Step[] = [];
  if (block.place.kind === 'sea') {
    const chart = chartOf(helm);
    const winds = windsOf(helm);
    for (const link of hex.links) {
      if (!whyNotSail(helm, block, link, chart.cost(hex, link, winds)))
        steps.push({ type: 'sail', player, hex: link.to.id });
    }
  }
  if (hex.port) {
    for (const to of INTENTS) if (!whyNotDeclare(helm, block, to)) steps.push({ type: 'declare', player, to });
  }
  if (!whyNotShuffle(helm, block)) steps.push({ type: 'shuffle', player });
  if (!whyNotHalt(helm, block)) steps.push({ type: 'halt', player });
  return steps;
}

/** Why a step is not allowed. */
export function whyNotStep(helm: Helm, block: Mover, step: Step): Code | null {
  if (step.type === 'declare') return whyNotDeclare(helm, block, step.to);
  if (step.type === 'halt') return whyNotHalt(helm, block);
  if (step.type === 'shuffle') return whyNotShuffle(helm, block);
  if (block.place.kind !== 'sea') return 'NOT_AT_SEA';
  const from = hexAt(helm, block.place);
  const link = from.links.find(({ to }) => to.id === step.hex);
  return link ? whyNotSail(helm, block, link, chartOf(helm).cost(from, link, windsOf(helm))) : 'NOT_ADJACENT';
}

function spending(move: Move, points: number): Editable<Move> {
  const after = copyOfMove(move);
  after.left -= points;
  after.spent += points;
  return after;
}

/** A block's destination and move after it has sailed to a hex. A fleet bound for that hex has arrived (§10.0). */
export function afterSailing(block: Mover, hex: string, cost: number): Pick<Mover, 'bound' | 'move'> {
  const move = spending(block.move, cost);
  move.stationary = false;
  move.stepped = true;
  const arrives = move.goal?.kind === 'hex' && move.goal.hexes.includes(hex);
  if (arrives) move.goal = null;
  return { bound: arrives ? null : block.bound, move };
}

/** The same once it has declared its way and paid to leave. A fleet bound for that patrol zone has arrived. */
export function afterDeclaring(helm: Helm, block: Mover, to: Intent): Pick<Mover, 'bound' | 'move'> {
  const { place } = block;
  const leaves = place.kind === 'port' || to === 'sea';
  const move = spending(block.move, leaves && !block.move.paid ? DEPARTURE : 0);
  move.intent = to;
  move.paid ||= leaves;
  move.stationary &&= !leaves;
  if (place.kind === 'zone' && !isOffStation(place)) move.quitted ??= place;
  move.stepped ||= place.kind === 'sea';
  const arrives = to !== 'sea' && (!isTied(helm, block) || isBoundHere(block, hexAt(helm, place)));
  if (arrives) move.goal = null;
  return { bound: arrives ? null : block.bound, move };
}
