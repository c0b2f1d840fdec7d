// A ship must end her move as well as she can: clear of others (3.6.11), with every point spent (3.6.2), away from the
// enemy if she is out of command (3.5.1, 3.8.3), and with any owed turn made (4.8.2 f).
import { defineRule } from '@age-of-sail/core/authoring';
import { gapBetween, type Hull } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import { isClearOf } from '../../model/ships.js';
import type { Code } from '../builders.js';
import { type Step, stepsIn, tryStep, type Way, wayKey } from './steps.js';
import { keepsOff, type Waters } from './waters.js';

const parts = defineRule({
  sections: ['3.6.11'],
  refusals: {
    /** The step makes a collision certain that she could avoid. */
    WOULD_COLLIDE: { ship: shipId },
    /** Her move is not finished. */
    POINTS_LEFT: { rule: '3.6.2', ship: shipId },
  },
});

/** The worth of a move that can only leave the map. */
export const ONLY_OFF_MAP = -1;

/** The worth of an ending on top of another ship. */
export const COLLISION = 0;

const CLEAR = 1;
const TURN_MADE = 1;
const KEPT_OFF = 2;
const ALL_SPENT = 4;
const PERFECT = CLEAR + TURN_MADE + KEPT_OFF + ALL_SPENT;

/** How good it is to stop in a position, as far as other ships decide that. */
export function berthWorth(waters: Waters, hull: Hull): number {
  const { near, fled } = waters;
  if (!isClearOf(near, hull)) return COLLISION;
  const flight = fled.length > 0 ? Math.min(...fled.map((enemy) => gapBetween(hull, enemy))) : 0;
  return CLEAR + (keepsOff(waters, hull) ? KEPT_OFF : 0) + flight * PERFECT;
}

function endWorth(waters: Waters, way: Way): number {
  const berth = berthWorth(waters, way);
  if (berth === COLLISION) return COLLISION;
  return (
    berth + (way.left === 0 ? ALL_SPENT : 0) + (way.course === 'port' || way.course === 'starboard' ? 0 : TURN_MADE)
  );
}

function bestWorth(waters: Waters, way: Way, known: Map<number, number>): number {
  if (waters.entry(way) === 'off') return ONLY_OFF_MAP;
  const enough = waters.fled.length > 0 ? Number.POSITIVE_INFINITY : PERFECT;
  let best = way.left === 0 ? endWorth(waters, way) : ONLY_OFF_MAP;
  if (best >= enough) return best;
  const remembered = known.size > 0 ? known.get(wayKey(way)) : undefined;
  if (remembered !== undefined) return remembered;
  let isStuck = true;
  for (const step of stepsIn(waters)) {
    const next = tryStep(waters, way, step);
    if (typeof next === 'string') continue;
    isStuck = false;
    best = Math.max(best, bestWorth(waters, next, known));
    if (best >= enough) return best;
  }
  if (isStuck) best = endWorth(waters, way);
  known.set(wayKey(way), best);
  return best;
}

/** What the mover may do next. */
export interface Choices {
  readonly steps: readonly Step[];
  readonly mayStop: boolean;
  /** Whether some ending leaves her clear. */
  readonly canClear: boolean;
}

/** The `berthWorth` of the best ending that she can reach from here. */
export function bestBerth(waters: Waters, way: Way): number {
  const worth = bestWorth(waters, way, new Map());
  return worth <= COLLISION ? worth : CLEAR + ((worth - CLEAR) & ~(TURN_MADE | ALL_SPENT));
}

/** The steps after which the best ending can still be reached, and whether to stop here is as good. */
export function choicesFrom(waters: Waters, way: Way): Choices {
  const isOwed = way.course === 'port' || way.course === 'starboard';
  const isOpen = !isOwed && !waters.confined && waters.near.length === 0 && waters.fled.length === 0;
  const known = new Map<number, number>();
  const steps: Step[] = [];
  const worths: number[] = [];
  for (const step of stepsIn(waters)) {
    const next = tryStep(waters, way, step);
    if (typeof next === 'string') continue;
    steps.push(step);
    if (!isOpen) worths.push(bestWorth(waters, next, known));
  }
  const isOver = way.left === 0 || steps.length === 0;
  if (isOpen) return { steps, mayStop: isOver, canClear: true };
  const here = isOver ? endWorth(waters, way) : ONLY_OFF_MAP;
  const best = Math.max(here, ...worths);
  return {
    // Nobody is made to leave the map to avoid a collision, and nobody is kept from leaving.
    steps: steps.filter((_, index) => worths[index] === best || worths[index] === ONLY_OFF_MAP),
    mayStop: isOver && here === best && here !== COLLISION,
    canClear: best !== COLLISION,
  };
}

/** Why a step is not among the choices. */
export function stepFault(waters: Waters, way: Way, step: Step): Code {
  const next = tryStep(waters, way, step);
  if (typeof next === 'string') return next;
  const unbound = { ...waters, shunned: [], fled: [] };
  if (bestWorth(unbound, { ...next, course: null }, new Map()) < PERFECT) return 'WOULD_COLLIDE';
  return bestWorth(unbound, next, new Map()) < PERFECT ? 'OFF_COURSE' : 'MUST_KEEP_AWAY';
}

/** A step is allowed only if the best ending is still within reach after it. */
export const lookAhead = parts.with();
