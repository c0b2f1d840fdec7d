// The computer's helm: a short search over its own maneuvers, against an enemy who holds her course.

import { must } from '@age-of-sail/core/authoring';
import { eastOf, northOf, type Pose, rangeBetween, turned, turnedTo } from '../model/grid.js';
import { IMPULSES, type Maneuver } from '../model/terms.js';
import { QUALITY_VALUE } from '../rules/basics/ratings.js';
import { ENEMY_NEAR, TO_TACK } from '../rules/maneuver/irons.js';
import { costOf, freeTurns, isRepeat, isWear, maneuversOn, poseAfter } from '../rules/maneuver/panel.js';
import { berthsOf } from './berths.js';
import { bestCardOn } from './cards.js';
import { chaseOf } from './chase.js';
import { chanceOf } from './odds.js';
import { type Outlook, speedsOn } from './outlook.js';
import { strainCostOf } from './straining.js';

/** A point on a course that the ship might sail. */
interface Leg {
  x: number;
  y: number;
  heading: number;
  noWear: boolean;
  noBackSail: boolean;
  /** Turns after this one. */
  turn: number;
  /** Her activations left in that turn. */
  left: number;
  /** The share of a turn that each takes. */
  pace: number;
  /** The squares that the enemy has sailed, and how many she sails in that turn. */
  herRun: number;
  herPace: number;
  /** The best and the worst of that turn so far: guns fire about once in it. */
  give: number;
  take: number;
  /** The worth of the turns that are over. */
  worth: number;
}

/** How many maneuvers it looks ahead. */
const DEPTH = 3;
/** How many turns it looks ahead. */
const TURNS = 3;
/** How much a turn counts, from this one on. */
const weightOf = (turn: number): number => (turn === 0 ? 1 : turn === 1 ? 0.6 : 0.36);
/** What it costs to be caught in irons, in common hits, apart from what the enemy then does. */
const IN_IRONS = 6;
/** With less chance than this of coming through the wind, she wears round instead. */
const LEAST_TO_TACK = 0.5;
/** What it costs to back sail first, in common hits, so that a good place is taken up sooner rather than later. */
const DELAY = 0.15;
/** The share of her movement that an enemy spends on going ahead, in a fight. */
const HEADWAY = 0.85;

const copied = (it: Leg): Leg => ({
  x: it.x,
  y: it.y,
  heading: it.heading,
  noWear: it.noWear,
  noBackSail: it.noBackSail,
  turn: it.turn,
  left: it.left,
  pace: it.pace,
  herRun: it.herRun,
  herPace: it.herPace,
  give: it.give,
  take: it.take,
  worth: it.worth,
});

/** The worths of a ship's choices of course. */
export interface Helm {
  /** Of selecting a maneuver now. */
  ofManeuver(maneuver: Maneuver): number;
  /** Of going on as she lies, or after a free turn to a heading. */
  ofHeading(heading?: number): number;
  /** Of making the bonus move first. */
  ofStraining(): number;
}

/** The helm of a ship that means to fight. */
export function helmOf(outlook: Outlook): Helm {
  const { view, pack, own, foe, unit, range, isChasing } = outlook;
  const [{ wind }, { ship }, enemy] = [view, own, foe.ship];
  const berths = berthsOf(outlook);
  const strainCost = strainCostOf(outlook);
  const herCost = costOf(pack.panel, enemy.heading, wind, 'advance') ?? Number.POSITIVE_INFINITY;
  const headway = (isChasing ? 1 : HEADWAY) / herCost;
  const tackChance = chanceOf(
    TO_TACK,
    QUALITY_VALUE[ship.quality] - Number(range <= 2 * ENEMY_NEAR) + bestCardOn(view, 'tack'),
  );
  const known: (readonly [number, number])[] = [];
  const speeds = (heading: number): readonly [number, number] => {
    known[heading] ??= speedsOn(outlook, heading);
    return known[heading];
  };

  const chase = chaseOf(outlook, speeds, berths.prize, tackChance >= LEAST_TO_TACK);

  const hers = { x: 0, y: 0, heading: enemy.heading };
  function enemyAfter(run: number): Pose {
    const squares = Math.floor(run + 0.3);
    hers.x = enemy.x + squares * eastOf(enemy.heading);
    hers.y = enemy.y + squares * northOf(enemy.heading);
    return hers;
  }

  /** She lies where she is for some activations. */
  function lie(leg: Leg, points: number): void {
    const run = leg.herPace * points * leg.pace;
    const there = enemyAfter(leg.herRun + run / 2);
    if (leg.turn > 0 || view.phase === 'impulses') {
      leg.give = Math.max(leg.give, berths.give(leg, there, leg.turn === 0));
      leg.take = Math.max(leg.take, berths.take(leg, there, leg.turn === 0));
    }
    leg.herRun += run;
    leg.left -= points;
  }

  function endTurn(leg: Leg): void {
    const [speed, herSpeed] = speeds(leg.heading);
    leg.worth += (leg.give - leg.take) * weightOf(leg.turn);
    leg.herRun += leg.turn === 0 && enemy.strain ? 1 : isChasing ? 0.5 : 0;
    leg.turn++;
    leg.left = Math.max(1, speed);
    leg.pace = 1 / leg.left;
    // In a fight she will not hold her course for long.
    leg.herPace = herSpeed * headway * (isChasing ? 1 : weightOf(leg.turn));
    leg.give = leg.take = 0;
  }

  function stepAhead(leg: Leg): void {
    leg.x += eastOf(leg.heading);
    leg.y += northOf(leg.heading);
    leg.noWear = leg.noBackSail = false;
  }

  /** The worth of a course that is looked at no further. */
  function settle(leg: Leg): number {
    const there = enemyAfter(leg.herRun);
    let worth = leg.worth + chase(rangeBetween(leg, there), leg, TURNS - 1 - leg.turn + leg.left * leg.pace);
    if (leg.turn >= TURNS) return worth;
    const later = berths.give(leg, there, false) - berths.take(leg, there, false);
    lie(leg, 0);
    worth += (leg.give - leg.take) * weightOf(leg.turn);
    for (let turn = leg.turn + 1; turn < TURNS; turn++) worth += 0.8 * later * weightOf(turn);
    return worth;
  }

  function best(leg: Leg, depth: number): number {
    if (depth === 0 || leg.turn >= TURNS) return settle(leg);
    if (leg.left === 0) {
      lie(leg, 0);
      endTurn(leg);
    }
    let top = Number.NEGATIVE_INFINITY;
    // Backing sail only puts off a choice, which is worth a look in this turn alone.
    for (const { maneuver, cost } of maneuversOn(pack.panel, leg.heading, wind))
      if (maneuver !== 'backSail' || leg.turn === 0) top = Math.max(top, sail(leg, maneuver, cost, depth));
    return top === Number.NEGATIVE_INFINITY ? settle(leg) : top;
  }

  /** A failed tack leaves her head to wind for the rest of the turn, and most likely for the next (9.1.4). */
  function missStays(leg: Leg, heading: number): number {
    leg.heading = turned(wind, 4);
    while (leg.turn < TURNS - 1) {
      lie(leg, leg.left);
      endTurn(leg);
    }
    leg.heading = heading;
    return settle(leg) - IN_IRONS * unit;
  }

  function sail(start: Leg, maneuver: Maneuver, cost: number, depth: number): number {
    let owed = cost;
    if (isRepeat(start, maneuver)) return Number.NEGATIVE_INFINITY;
    if (maneuver === 'tack' && tackChance < LEAST_TO_TACK) return Number.NEGATIVE_INFINITY;
    const leg = copied(start);
    while (owed > leg.left) {
      owed -= leg.left;
      lie(leg, leg.left);
      // It runs into the next turn, and the bonus move comes first. Later speeds are too uncertain to say so.
      if (leg.turn === 0) {
        leg.worth -= strainCost;
        stepAhead(leg);
      }
      endTurn(leg);
      if (leg.turn >= TURNS) return settle(leg);
    }
    lie(leg, owed);
    const { heading } = poseAfter(leg, wind, maneuver);
    const missed = maneuver === 'tack' && tackChance < 1 ? missStays(copied(leg), heading) : undefined;
    if (maneuver === 'advance') stepAhead(leg);
    leg.heading = heading;
    leg.noBackSail = maneuver === 'backSail';
    if (leg.noBackSail && depth === DEPTH) leg.worth -= DELAY * unit;
    leg.noWear ||= isWear(maneuver);
    let top = Number.NEGATIVE_INFINITY;
    if (maneuver === 'advance') {
      for (const way of freeTurns(pack.panel, heading, wind)) {
        const turnedLeg = copied(leg);
        turnedLeg.heading = turnedTo(heading, way);
        turnedLeg.noWear = true;
        top = Math.max(top, best(turnedLeg, depth - 1));
      }
    }
    top = Math.max(top, best(leg, depth - 1));
    return missed === undefined ? top : tackChance * top + (1 - tackChance) * missed;
  }

  const [left, timeLeft] = [ship.activations.length, 1 - (view.impulse ?? 0) / IMPULSES];
  const here = (): Leg => ({
    x: ship.x,
    y: ship.y,
    heading: ship.heading,
    noWear: ship.noWear,
    noBackSail: ship.noBackSail,
    turn: 0,
    left,
    pace: timeLeft / Math.max(1, left),
    herRun: (enemy.plot?.paid ?? 0) / herCost,
    herPace: (enemy.activations.length * headway) / Math.max(timeLeft, 1 / IMPULSES),
    give: 0,
    take: 0,
    worth: 0,
  });
  return {
    ofManeuver: (maneuver) => sail(here(), maneuver, must(costOf(pack.panel, ship.heading, wind, maneuver)), DEPTH),
    ofHeading: (heading) => best(heading ? { ...here(), heading, noWear: true } : here(), DEPTH - 1),
    ofStraining() {
      const leg = here();
      stepAhead(leg);
      return best(leg, DEPTH - 1) - strainCost;
    },
  };
}
