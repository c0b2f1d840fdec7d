// A dearer measure of a place than the quick player's: it tries every move that the nearest enemies could answer with.

import type { Heading } from '../model/compass.js';
import { sideTowards, turnBy, turnTo } from '../model/compass.js';
import { gapBetween, type Hull, pivoted } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import { isImmobile } from '../model/ships.js';
import { attitudeOf } from '../model/wind.js';
import { hasGuns } from '../rules/gunnery/targets.js';
import { freshWay, stepsIn, tryStep, type Way, wayKey, wayOf } from '../rules/movement/steps.js';
import type { Waters } from '../rules/movement/waters.js';
import { chanceOfInitiative, grappleWorth } from './boarder.js';
import { type Gunner, sideFacing } from './gunner.js';
import type { Outlook } from './outlook.js';
import { speedOn } from './passage.js';
import { placeKey } from './spots.js';
import { type Station, stationWorth } from './station.js';
import type { Mark } from './worth.js';

/** How much of the enemy's best attack is counted against a place. */
const DANGER = { thisTurn: 0.9, nextTurn: 0.55 };
/** How much of her own best attack next turn is counted for it, by whether her target will still be there. */
const OPENING = { hasMoved: 0.45, yetToMove: 0.27 };
/** About what an enemy could do to another ship of the fleet instead. */
const ELSEWHERE = 5;
const ORIGIN = { q: 0, r: 0 };
const MOST_FORESEEN = 3;
/** The share of her second broadside that a ship can bring to bear in the same move as her best. */
const SECOND = 0.5;

/** Every place that a ship could fire from in one move over open water, starting from hex (0, 0) on a heading. */
function reachOf({ view, pack }: Outlook, ship: Ship, heading: Heading): Hull[] {
  const { windTowards } = view;
  const start = { bow: ORIGIN, heading, counter: ship.counter };
  if (isImmobile(view, ship)) return [start];
  const waters: Waters = {
    windTowards,
    fullSail: ship.fullSail,
    rowing: false,
    wearAfter: 1,
    near: [],
    shunned: [],
    fled: [],
    confined: false,
    entry: () => 'sea',
  };
  const points = speedOn(view, pack, ship, heading);
  const first = wayOf(start, { ...freshWay(points, null), backingLeft: Math.min(1, points >> 1) });
  const ways = new Map<number, Way>([[wayKey(first), first]]);
  if (attitudeOf(heading, windTowards) === 'beating') {
    const to = sideTowards(heading, turnBy(windTowards, 3)) ?? 'port';
    const tacked = wayOf(pivoted(start, 'stern', turnTo(turnTo(heading, to), to)), freshWay(1, null));
    ways.set(wayKey(tacked), tacked);
  }
  const places = new Map<number, Hull>();
  for (const way of ways.values()) {
    if (way !== first || points === 0) places.set(placeKey(way), way);
    for (const step of stepsIn(waters)) {
      const next = tryStep(waters, way, step);
      if (typeof next !== 'string') ways.set(wayKey(next), next);
    }
  }
  return [...places.values()];
}

/** The best that a ship could do to another in one move. */
function bestAttack(
  gunner: Gunner,
  reach: readonly Hull[],
  from: Hull,
  mark: Mark,
  at: Hull,
  grapple: number,
  fired?: Ship['fired'],
): number {
  // The reach is drawn round hex (0, 0), so the target is moved instead.
  const target = {
    bow: { q: at.bow.q - from.bow.q, r: at.bow.r - from.bow.r },
    heading: at.heading,
    counter: at.counter,
  };
  let [port, starboard, boards] = [0, 0, false];
  for (const place of reach) {
    const worth = gunner(place, mark, target, reach.length > 1);
    if (worth === 0) continue;
    if (sideFacing(place, target) === 'port') port = Math.max(port, fired?.port ? 0 : worth);
    else starboard = Math.max(starboard, fired?.starboard ? 0 : worth);
    boards ||= grapple > 0 && gapBetween(place, target) === 1;
  }
  return Math.max(port, starboard) + SECOND * Math.min(port, starboard) + (boards ? grapple : 0);
}

/** A measure for one decision. It remembers what it has worked out, so it must not be kept for the next. */
export function foresight(): Station {
  const reaches = new Map<string, Hull[]>();
  const known = new Map<number, number>();
  const measure: Station = (outlook, hull, exchange) => {
    const { view, pack, ship, gunner, mark, targets, threats, flees } = outlook;
    const reachFrom = (of: Ship, heading: Heading): Hull[] => {
      const key = `${heading} ${of.id}`;
      const reach = reaches.get(key) ?? reachOf(outlook, of, heading);
      reaches.set(key, reach);
      return reach;
    };
    // The side with the initiative will choose to move second.
    const second = chanceOfInitiative(view, ship.side);
    let danger = 0;
    for (const { enemy, gunner: theirs } of threats.slice(0, MOST_FORESEEN)) {
      const grapple = enemy.activated ? 0 : grappleWorth(view, pack, enemy, ship);
      const attack = bestAttack(
        theirs,
        reachFrom(enemy, enemy.heading),
        enemy,
        mark,
        hull,
        grapple,
        enemy.activated ? undefined : enemy.fired,
      );
      // An enemy that has another of the fleet within reach will fire at somebody, wherever she goes.
      const otherwise = view.ships.some(
        (it) => it.side === ship.side && it.id !== ship.id && hasGuns(it) && gapBetween(it, enemy) <= 5,
      )
        ? ELSEWHERE
        : 0;
      danger += Math.max(0, attack - otherwise) * (enemy.activated ? DANGER.nextTurn * 2 * second : DANGER.thisTurn);
    }
    let opening = 0;
    for (const target of flees ? [] : targets.slice(0, MOST_FORESEEN)) {
      const attack = bestAttack(gunner, reachFrom(ship, hull.heading), hull, target, target.ship, 0);
      opening = Math.max(opening, attack * (target.ship.activated ? OPENING.hasMoved : OPENING.yetToMove));
    }
    return stationWorth(outlook, hull, exchange) - danger + opening;
  };
  return (outlook, hull, exchange) => {
    const key = placeKey(hull);
    const worth = known.get(key) ?? measure(outlook, hull, exchange);
    known.set(key, worth);
    return worth;
  };
}
