// The computer's helm: a short search over its own maneuvers, against an enemy who holds her course.
import { ahead, eastOf, northOf, type Pose, rangeBetween, stepped, turnedTo } from '../model/grid.js';
import { IMPULSES, MANEUVERS, type Maneuver } from '../model/terms.js';
import { windPosition } from '../model/wind.js';
import { QUALITY_VALUE } from '../rules/basics/ratings.js';
import { costOf, freeTurns, isRepeat, isWear, poseAfter } from '../rules/maneuver/panel.js';
import { baseMovementOf, relativityOf } from '../rules/speed/relativity.js';
import { speedOf } from '../rules/speed/speeds.js';
import type { ShipView } from '../view/schema.js';
import { chanceOf } from './odds.js';
import { gunneryOf, type Outlook } from './outlook.js';

/** A point on a course that the ship might sail. Time is counted in turns from the start of this one. */
export interface Leg {
  readonly pose: Pose;
  readonly time: number;
  readonly speed: number;
  /** Her activations left in the turn. */
  readonly left: number;
  readonly noWear: boolean;
  readonly noBackSail: boolean;
}

const DEPTH = 4;
const HORIZON = 3;
/** How much less a turn counts than the one before it. */
const DISCOUNT = 0.6;
const USUAL_HULL_BONUS = 1;
const FAILED_TACK = 4;
/** With this little rigging left, no chase is worth straining for. */
const SHAKY = 4;

/** The rigging hits that a Strain block can be expected to cost (16.0). */
export const strainRisk = (ship: ShipView, block: number): number =>
  block * (1 - chanceOf(6, QUALITY_VALUE[ship.quality] + ship.tasks.sailing + block));

/** What a place is worth for each turn spent in it. */
function judge({ pack, ship, enemy, caution, impatience, plan }: Outlook): (own: Pose, hers: Pose) => number {
  const [give, take] = [gunneryOf(pack, ship, enemy), gunneryOf(pack, enemy, ship)];
  return (own, hers) => {
    const range = rangeBetween(own, hers);
    const closing = Math.sign(ahead(own, hers));
    if (plan === 'escape') return impatience * (0.3 * range - 0.4 * closing) - 0.3 * take(hers, own);
    if (plan === 'boarding') return (range === 0 ? 4 : 0.5 * closing) - 0.6 * range + 0.3 * give(own, hers);
    const approach = range > 8 ? 0.3 * impatience * closing : 0;
    const boardersNear = range === 0 ? 1.5 : 0;
    return (
      give(own, hers) -
      caution * take(hers, own) -
      0.15 * impatience * Math.max(range, 6 / Math.min(2, impatience)) +
      approach -
      boardersNear
    );
  };
}

/** The ship's own choices of course, each with its worth. */
export function helmOf(outlook: Outlook) {
  const { view, pack, ship, enemy, caution } = outlook;
  const { wind } = view;
  const worth = judge(outlook);
  const now = view.phase === 'impulses' ? (view.impulse ?? 0) / IMPULSES : Number(view.phase === 'bonusMove');
  const strainCost =
    (1 + 2 * caution) *
    Math.max(1, outlook.stakes) *
    (1 + 6 / (ship.rigging + 1)) *
    (ship.rigging <= SHAKY ? 2 * outlook.impatience : 1) *
    Math.min(strainRisk(ship, 1), strainRisk(ship, 2));
  const herCost = costOf(pack.panel, enemy.heading, wind, 'advance');
  const herPace = herCost === null ? 0 : (0.8 * enemy.speed) / herCost;

  function enemyAt(time: number): Pose {
    const squares = Math.round(herPace * Math.min(time - now, 1.5));
    const { x, y, heading } = enemy;
    return { x: x + squares * eastOf(heading), y: y + squares * northOf(heading), heading };
  }

  /** The worth of lying in one place between two times. */
  const stay = (pose: Pose, from: number, to: number): number =>
    worth(pose, enemyAt(Math.min((from + to) / 2, from + 0.75))) *
    (DISCOUNT ** (from - now) - DISCOUNT ** (to - now)) *
    2;

  function speedOn({ heading }: Pose): number {
    const positions = [windPosition(heading, wind), enemy.position];
    const [base = 0] = baseMovementOf(pack, positions, view.ships.length > 2 ? 'zero' : relativityOf(view.options));
    return Math.max(1, speedOf(ship, base + USUAL_HULL_BONUS));
  }

  function best(leg: Leg, depth: number): number {
    if (depth === 0 || leg.time >= now + HORIZON) return stay(leg.pose, leg.time, leg.time + 4);
    let top = Number.NEGATIVE_INFINITY;
    for (const maneuver of MANEUVERS) top = Math.max(top, sail(leg, maneuver, depth));
    return top === Number.NEGATIVE_INFINITY ? stay(leg.pose, leg.time, leg.time + 4) : top;
  }

  function sail(start: Leg, maneuver: Maneuver, depth: number): number {
    const cost = costOf(pack.panel, start.pose.heading, wind, maneuver);
    if (cost === null || isRepeat(start, maneuver)) return Number.NEGATIVE_INFINITY;
    let { pose, time, speed, left } = start;
    if (left === 0) left = speed = speedOn(pose);
    let value = 0;
    let owed = cost;
    if (owed > left) {
      // The maneuver runs into the next turn, and the bonus move comes first.
      value += stay(pose, time, time + left / speed) - strainCost * DISCOUNT ** (time - now);
      time += left / speed;
      owed -= left;
      pose = { ...stepped(pose, pose.heading), heading: pose.heading };
      speed = speedOn(pose);
      left = Math.max(owed, speed);
    }
    const done = time + owed / speed;
    value += stay(pose, time, done);
    if (maneuver === 'tack')
      value -= FAILED_TACK * (1 - chanceOf(5, QUALITY_VALUE[ship.quality])) * 0.4 * DISCOUNT ** (done - now);
    const noBackSail = maneuver === 'backSail';
    const noWear = isWear(maneuver) || (maneuver !== 'advance' && start.noWear);
    const leg = { pose: poseAfter(pose, wind, maneuver), time: done, speed, left: left - owed, noWear, noBackSail };
    let after = best(leg, depth - 1);
    for (const way of maneuver === 'advance' ? freeTurns(pack.panel, pose.heading, wind) : []) {
      const turnedPose = { ...leg.pose, heading: turnedTo(pose.heading, way) };
      after = Math.max(after, best({ ...leg, pose: turnedPose, noWear: true }, depth - 1));
    }
    return value + after;
  }

  const { x, y, heading, noWear, noBackSail, activations } = ship;
  const here: Leg = {
    pose: { x, y, heading },
    time: now,
    speed: Math.max(1, ship.speed),
    left: activations.length,
    noWear,
    noBackSail,
  };
  return {
    strainCost,
    /** The worth of selecting a maneuver now. */
    ofManeuver: (maneuver: Maneuver): number => sail(here, maneuver, DEPTH),
    /** The worth of going on from another square or heading. */
    ofPose: (pose: Pose, changes: Partial<Leg> = {}): number => best({ ...here, pose, ...changes }, DEPTH - 1),
  };
}
