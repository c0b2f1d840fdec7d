// Closing the range, further ahead than the helm can look.

import { closing, type Pose, turned } from '../model/grid.js';
import type { Outlook } from './outlook.js';

/** What each point of range costs, in common hits. */
const EAGERNESS = 0.12;
/** The range over which the loss by parting, or the worth of a prize, is spread. */
const OFFING = 45;
/** The turns for which a course is held, and the most range that is counted on in each. */
const LEG = 2;
const MOST_GAINED = 6;
/** The range that is lost by each point of a turn. */
const TURNING = 2.2;
/** The further points that a tack counts for. */
const TACKING = 0.5;
/** The share of the time in hand that is counted on. */
const MAKING_WAY = 0.5;
/** What the bonus move adds to a speed, now and then. */
const STRAINED = 1.5;
/** Within this range, a heading is more and more for the guns to choose. */
const GUNSHOT = 14;

/**
 * Gives the worth of ending a course at a range and on a heading, with some turns in hand. A heading is worth what it
 * gains on the enemy, or what a better one does less the turns to it.
 */
export function chaseOf(
  { view, own, foe, unit, impatience, parting }: Outlook,
  speedsOn: (heading: number) => readonly [number, number],
  prize: number,
  canTack: boolean,
): (range: number, pose: Pose, turns: number) => number {
  const hers = closing(foe.ship.heading, foe.ship, own.ship);
  // From close-hauled on one tack, round through running, to the other.
  const rates = [1, 2, 3, 4, 5, 6, 7].map((points) => {
    const heading = turned(view.wind, 4 + points);
    const [speed, herSpeed] = speedsOn(heading);
    return (speed + STRAINED) * closing(heading, own.ship, foe.ship) + herSpeed * hers;
  });
  const turnsBetween = (from: number, to: number): number =>
    Math.min(Math.abs(from - to), canTack ? 8 + TACKING - Math.abs(from - to) : 8);
  const gains = rates.map((_, from) =>
    rates.reduce(
      (most, rate, to) => Math.max(most, LEG * Math.min(rate, MOST_GAINED) - TURNING * turnsBetween(from, to)),
      Number.NEGATIVE_INFINITY,
    ),
  );
  const pull = EAGERNESS * unit * impatience + (Math.max(0, -parting) + prize) / OFFING;
  const top = Math.max(...gains);
  return (range, { heading }, turns) => {
    const place = (heading - view.wind + 11) & 7;
    const astray = top - (gains[place] ?? 0) - MAKING_WAY * Math.min(1, turns) * (rates[place] ?? 0);
    const far = Math.min(1, range / GUNSHOT);
    return -pull * (Math.max(3, range) + far * far * astray);
  };
}
