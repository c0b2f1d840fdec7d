// Closing and opening the range, further ahead than the helm can look.

import { along, isDiagonal, type Pose, type Square, turned } from '../model/grid.js';
import type { Outlook } from './outlook.js';

/** What each point of range costs a ship that wants to fight, in common hits. */
const EAGERNESS = 0.12;
/** What it gains one that wants to get away. */
const HASTE = 0.25;
/** The range over which the worth of parting, or of a prize, is spread. */
const OFFING = 45;
/** The turns for which a course is held. */
const LEG = 2;
/** The range that is lost by each point of a turn. */
const TURNING = 2.2;
/** The further points that a tack counts for. */
const TACKING = 0.5;
/** The share of the time in hand that is counted on. */
const MAKING_WAY = 0.5;
/** What the bonus move adds to a speed, now and then. */
const STRAINED = 1.5;

/** How much of a heading lies toward a square, from -1 to 1. */
function closing(heading: number, from: Square, to: Square): number {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const distance = Math.sqrt((east * east + north * north) * (isDiagonal(heading) ? 2 : 1));
  return distance === 0 ? 0 : along(heading, from, to) / distance;
}

/**
 * Gives the worth of ending a course at a range and on a heading, with some time in hand. A heading is worth what it
 * gains on the enemy, or what a better one does less the turns to it.
 */
export function chaseOf(
  { view, own, foe, unit, impatience, parting, isFleeing }: Outlook,
  speedsOn: (heading: number) => readonly [number, number],
  prize: number,
  canTack: boolean,
): (range: number, pose: Pose, turns: number) => number {
  const way = isFleeing ? -1 : 1;
  // A pursuer will come round after her.
  const hers = Math.max(isFleeing ? 0.8 : -1, closing(foe.ship.heading, foe.ship, own.ship));
  // By the points from head to wind, clockwise.
  const courses = [1, 2, 3, 4, 5, 6, 7].map((points) => {
    const heading = turned(view.wind, 4 + points);
    const [speed, herSpeed] = speedsOn(heading);
    const ours = way * closing(heading, own.ship, foe.ship);
    const rate = (speed + STRAINED) * ours + way * herSpeed * hers;
    return { rate, gain: LEG * Math.min(rate, 6) };
  });
  const turnsBetween = (from: number, to: number): number =>
    Math.min(Math.abs(from - to), canTack ? 8 + TACKING - Math.abs(from - to) : 8);
  const gains = courses.map((_, from) =>
    courses.reduce((most, { gain }, to) => Math.max(most, gain - TURNING * turnsBetween(from, to)), -99),
  );
  const pull =
    (isFleeing ? HASTE : EAGERNESS) * unit * impatience +
    (Math.max(0, -way * parting) + (isFleeing ? 0 : prize)) / OFFING;
  const top = Math.max(...gains);
  return (range, { heading }, turns) => {
    const place = (heading - view.wind + 11) & 7;
    const astray = top - (gains[place] ?? 0);
    const sailed = MAKING_WAY * Math.min(1, turns) * (courses[place]?.rate ?? 0);
    if (isFleeing) return pull * (range + sailed - astray);
    // Close to, a heading is for the guns to choose.
    return -pull * (Math.max(3, range) + Math.min(1, range / 14) ** 2 * (astray - sailed));
  };
}
