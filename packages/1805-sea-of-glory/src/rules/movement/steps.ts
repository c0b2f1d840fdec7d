import { defineRule, type Editable } from '@age-of-sail/core/authoring';
import { copyOfMove, type Mover } from '../../model/blocks.js';
import { type Intent, intentSchema, type Move } from '../../model/pieces.js';
import { isOffStation, offPort, samePlace } from '../../model/places.js';
import type { Link, SeaHex } from '../../pack/chart.js';
import { chartOf, hexAt } from '../../pack/waters.js';
import { mayQuitBlockade } from '../blockade/duty.js';
import type { Action, Cause } from '../builders.js';
import {
  canFinish,
  DEPARTURE,
  followsConseil,
  type MoveContext,
  mayEnd,
  mayMakeFor,
  pointsAtSea,
  windsOf,
} from './destinations.js';

const parts = defineRule({
  sections: ['9.4', '9.5', '11.3', '13.4'],
  refusals: {
    /** A block that is Off Station must return to Loose Blockade or go on from there. */
    OFF_STATION: { rule: '9.1' },
    /** Leave the port or patrol zone first. */
    NOT_AT_SEA: { rule: '13.4' },
    /** The block has too few movement points left. */
    NO_MOVEMENT_LEFT: {},
    /** That block may not enter a transit track. */
    TRACK_CLOSED: { rule: '12.1' },
    /** There is no patrol zone in this hex. */
    NO_PATROL_ZONE: { rule: '11.2' },
    /** The block is there already, or left that position in this activation. */
    ALREADY_THERE: { rule: '9.1' },
    /** A block that arrives from a track must enter the patrol zone. */
    MUST_ENTER_ZONE: { rule: '12.5' },
    /** A block may be set down only on joining another at sea, with movement left. */
    NOTHING_TO_SHUFFLE: { rule: '7.4' },
  },
});

const INTENTS = intentSchema.options;

function whyNotCross(context: MoveContext, block: Mover, { exit }: SeaHex): Cause | null {
  if (!exit) return null;
  if (context.kind !== 'wind') return 'BONUS_LIMIT';
  if (block.kind === 'transport') return 'TRACK_CLOSED';
  if (block.kind === 'expedition' && context.pack.tracks[exit].expeditionLandfalls.length === 0) return 'TRACK_CLOSED';
  return followsConseil(context, block) && block.move.goal?.kind !== 'track' ? 'TRACK_CLOSED' : null;
}

/** Why the block may not take a step from the hex where it is At Sea. */
function whyNotSail(context: MoveContext, block: Mover, link: Link, cost: number): Cause | null {
  const { goal, left } = block.move;
  const after = left - cost;
  if (after < 0) return 'NO_MOVEMENT_LEFT';
  const closed = whyNotCross(context, block, link.to);
  if (closed) return closed;
  if (!goal) return followsConseil(context, block) ? 'NO_DESTINATION' : null;
  return canFinish(context, goal, link.to, after) ? null : 'OFF_COURSE';
}

/** Whether this hex's patrol zone is where the block is bound. */
const isBoundHere = ({ move: { goal } }: Mover, hex: SeaHex): boolean =>
  goal?.kind === 'port' && goal.hexes.includes(hex.id);

function whyNotLeave(context: MoveContext, block: Mover, hex: SeaHex): Cause | null {
  if (block.place.kind === 'sea') return 'ALREADY_THERE';
  if (context.kind === 'bonus') return 'BONUS_LIMIT';
  const points = pointsAtSea(context, block, block.move);
  if (points < 0) return 'NO_MOVEMENT_LEFT';
  if (!mayQuitBlockade(context, context.intelligence, context.own, block)) return 'BLOCKADE_DUTY';
  const { goal } = block.move;
  if (!goal) return followsConseil(context, block) ? 'NO_DESTINATION' : null;
  return !isBoundHere(block, hex) && canFinish(context, goal, hex, points) ? null : 'OFF_COURSE';
}

/** Why the block may not go so far through the patrol zone in its hex (9.1, 9.3, 11.2). */
function whyNotDeclare(context: MoveContext, block: Mover, to: Intent): Cause | null {
  const { place, move } = block;
  const hex = hexAt(context, place);
  if (!hex.port) return 'NO_PATROL_ZONE';
  if (to === 'sea') return whyNotLeave(context, block, hex);
  if (to === 'port') {
    if (place.kind === 'port') return 'ALREADY_THERE';
    if (context.state.holders[hex.port] !== block.side) return 'NOT_YOUR_PORT';
    if (!mayMakeFor(context, block.kind, hex.port)) return 'BAD_DESTINATION';
  } else {
    const there = offPort(hex.port, to);
    if (samePlace(place, there) || (move.quitted && samePlace(move.quitted, there))) return 'ALREADY_THERE';
  }
  if (!followsConseil(context, block) || isBoundHere(block, hex)) return null;
  return place.kind !== 'sea' && mayEnd(context, block, move) ? null : 'OFF_COURSE';
}

/** Why the block may not end its move where it is. */
function whyNotHalt(context: MoveContext, block: Mover): Cause | null {
  if (block.place.kind === 'port') return 'NOT_AT_SEA';
  if (isOffStation(block.place)) return 'OFF_STATION';
  if (context.kind === 'arrival' && block.place.kind === 'sea' && block.bound) return 'MUST_ENTER_ZONE';
  return mayEnd(context, block, block.move) ? null : 'OFF_COURSE';
}

/** Why the block may not be set down among others, to go on later (7.4). */
function whyNotShuffle({ own }: MoveContext, { id, place, move }: Mover): Cause | null {
  const joins = move.stepped && move.left > 0 && own.some((it) => it.id !== id && samePlace(it.place, place));
  return joins && place.kind === 'sea' ? null : 'NOTHING_TO_SHUFFLE';
}

/** One step of a move. */
export type Step = Action<'sail' | 'declare' | 'halt' | 'shuffle'>;

/** Every step that the block may take next. */
export function stepsOf(context: MoveContext, block: Mover): Step[] {
  const player = block.side;
  const hex = hexAt(context, block.place);
  const steps: Step[] = [];
  if (block.place.kind === 'sea') {
    const chart = chartOf(context);
    const winds = windsOf(context);
    for (const link of hex.links) {
      if (!whyNotSail(context, block, link, chart.cost(hex, link, winds)))
        steps.push({ type: 'sail', player, hex: link.to.id });
    }
  }
  if (hex.port) {
    for (const to of INTENTS) if (!whyNotDeclare(context, block, to)) steps.push({ type: 'declare', player, to });
  }
  if (!whyNotShuffle(context, block)) steps.push({ type: 'shuffle', player });
  if (!whyNotHalt(context, block)) steps.push({ type: 'halt', player });
  return steps;
}

/** Why a step is not allowed. */
export function whyNotStep(context: MoveContext, block: Mover, step: Step): Cause | null {
  if (step.type === 'declare') return whyNotDeclare(context, block, step.to);
  if (step.type === 'halt') return whyNotHalt(context, block);
  if (step.type === 'shuffle') return whyNotShuffle(context, block);
  if (block.place.kind !== 'sea') return 'NOT_AT_SEA';
  const from = hexAt(context, block.place);
  const link = from.links.find(({ to }) => to.id === step.hex);
  return link ? whyNotSail(context, block, link, chartOf(context).cost(from, link, windsOf(context))) : 'NOT_ADJACENT';
}

function spending(move: Move, points: number): Editable<Move> {
  const after = copyOfMove(move);
  after.left -= points;
  after.spent += points;
  return after;
}

/** A block's destination and move after it has sailed to a hex. A fleet bound for that hex has arrived (10.0). */
export function afterSailing(block: Mover, hex: string, cost: number): Pick<Mover, 'bound' | 'move'> {
  const move = spending(block.move, cost);
  move.stationary = false;
  move.stepped = true;
  const arrives = move.goal?.kind === 'hex' && move.goal.hexes.includes(hex);
  if (arrives) move.goal = null;
  return { bound: arrives ? null : block.bound, move };
}

/** The same once it has declared its way and paid to leave. A fleet bound for that patrol zone has arrived. */
export function afterDeclaring(context: MoveContext, block: Mover, to: Intent): Pick<Mover, 'bound' | 'move'> {
  const { place } = block;
  const leaves = place.kind === 'port' || to === 'sea';
  const move = spending(block.move, leaves && !block.move.paid ? DEPARTURE : 0);
  move.intent = to;
  move.paid ||= leaves;
  move.stationary &&= !leaves;
  if (place.kind === 'zone' && !isOffStation(place)) move.quitted ??= place;
  move.stepped ||= place.kind === 'sea';
  const arrives = to !== 'sea' && (!followsConseil(context, block) || isBoundHere(block, hexAt(context, place)));
  if (arrives) move.goal = null;
  return { bound: arrives ? null : block.bound, move };
}

/** What a moving block may do. Offers, refusals and routes all come from these. */
export const steps = parts.with();
