// The computer's choice of shot, aim and moment.

import { bestOf, must, sumBy } from '@age-of-sail/core/authoring';
import { type Pose, rangeBetween } from '../model/grid.js';
import { type Battery, IMPULSES, SECTIONS_OF, SHOTS, type Shot } from '../model/terms.js';
import type { Action } from '../rules/builders.js';
import { mannedBox } from '../rules/crew/tasks.js';
import { arcOf, LONG_GUN_RANGE, rakeAgainst, rakeOf } from '../rules/gunnery/arcs.js';
import { boxDice } from '../rules/gunnery/attacks.js';
import { sectionsNamed } from '../rules/gunnery/declare.js';
import { RELOAD_TIME } from '../rules/gunnery/reloading.js';
import { costOf, poseAfter } from '../rules/maneuver/panel.js';
import type { ShipView } from '../view/schema.js';
import { aimedWorth, type Salvo, smokeBetween } from './broadsides.js';
import { fullDice } from './forecast.js';
import type { Outlook } from './outlook.js';

/** What is left of the worth of chain or double shot, for the longer time that it takes to load (10.0). */
const SLOW_LOADING = 0.9;
/** The chance that a double-shotted section bursts a gun (11.4.9). */
const BURSTING = 1 / 3;
/** How far a better shot that is yet to come can be counted on. */
const TRUST = 0.9;
/** The least that a broadside must be worth, in common hits, to pay for its smoke. */
const LEAST_WORTH = 0.3;
/** The smoke of a broadside, in defense dice. */
const FRESH_SMOKE = 8;

const bestWorth = ({ pack, own, foe }: Outlook, salvo: Salvo): number =>
  Math.max(aimedWorth(pack, own, foe, salvo, 'high'), aimedWorth(pack, own, foe, salvo, 'low'));

/** The shot to load next into a battery. */
export function shotWanted(outlook: Outlook, battery: Battery): Shot {
  const { view, own, foe, isFleeing, isChasing } = outlook;
  const isFirst = view.phase === 'setup';
  const range = isFleeing || isChasing ? Math.min(14, outlook.range) : Math.min(6, outlook.range + 2);
  const dice = fullDice(own.card, own.ship, battery, range);
  // Before the first turn her sail is not yet known, and most set medium.
  const against = isFirst ? { ...outlook, foe: { ...foe, ship: { ...foe.ship, sail: 'medium' as const } } } : outlook;
  const worth = (shot: Shot): number =>
    (bestWorth(against, { dice, shot, range, smoke: 1, rake: null }) -
      (shot === 'double' ? 2 * BURSTING * own.price.hull : 0)) *
    (shot === 'round' || isFirst ? 1 : SLOW_LOADING);
  return must(bestOf(SHOTS, worth));
}

/** Where a ship will be after some impulses, if she makes the maneuver that is known or else holds her course. */
function poseIn({ view, pack }: Outlook, ship: ShipView, impulses: number): Pose {
  const until = (view.impulse ?? 0) + impulses;
  const advance = costOf(pack.panel, ship.heading, view.wind, 'advance');
  if (advance === null || ship.grapple === 'grappled') return ship;
  const points =
    (ship.plot?.paid ?? 0) +
    sumBy(ship.activations, (it) => Number(it <= until)) +
    (Math.max(0, until - IMPULSES) * ship.speed) / IMPULSES;
  const cost = ship.plot?.cost ?? advance;
  const start = ship.strain && until > IMPULSES ? poseAfter(ship, view.wind, 'advance') : ship;
  if (points < cost) return start;
  const pose = poseAfter(start, view.wind, ship.plot?.maneuver ?? 'advance');
  return points < cost + advance ? pose : poseAfter(pose, view.wind, 'advance');
}

/** The best that the load could do if it were kept until the range closed or the smoke cleared, less the time lost. */
function worthKeeping(outlook: Outlook, battery: Battery, shot: Shot, diceAt: (range: number) => number): number {
  const { view, pack, own, foe } = outlook;
  const reload = RELOAD_TIME[own.ship.quality];
  const isUnderFire = view.orders.some(({ ship, guns }) => ship === foe.ship.id && guns !== 'bow' && guns !== 'stern');
  const smoke = isUnderFire
    ? [...view.smoke, { x: foe.ship.x, y: foe.ship.y, smoke2: FRESH_SMOKE / 2, smoke1: 0 }]
    : view.smoke;
  const thickness = smokeBetween(view.smoke, own.ship, foe.ship);
  let best = LEAST_WORTH * foe.price.hull * (1 + thickness / 4);
  // Smoke in the way is worth waiting out until the turn ends.
  const longest = thickness > 0 ? Math.max(reload, IMPULSES + 3 - (view.impulse ?? 0)) : reload;
  for (let wait = 2; wait < longest; wait += 2) {
    const isNextTurn = (view.impulse ?? 0) + wait > IMPULSES;
    if (isNextTurn && view.turn === view.turnLimit) break;
    const [from, to] = [poseIn(outlook, own.ship, wait), poseIn(outlook, foe.ship, wait)];
    const range = rangeBetween(from, to);
    if (range > LONG_GUN_RANGE || (range > 0 && arcOf(from, to, pack.arc.spread) !== battery)) continue;
    const salvo = {
      dice: diceAt(range),
      shot,
      range,
      smoke: Math.round(smokeBetween(smoke, from, to) / (isNextTurn ? 4 : 1)),
      rake: range > 0 ? rakeOf(from, to) : null,
    };
    best = Math.max(best, TRUST * (1 - wait / (2 * reload)) * (isUnderFire ? 0.8 : 1) * bestWorth(outlook, salvo));
  }
  return best;
}

/** Gives what each order for a battery is worth; below 0, it is better to keep the load. */
export function ordersWorth(outlook: Outlook, battery: Battery): (action: Action<'fire'>) => number {
  const { view, pack, own, foe, range } = outlook;
  const { ship, card } = own;
  const ready = SECTIONS_OF[battery].filter((it) => ship.loads[it].stage === 'loaded' && mannedBox(ship, it) > 0);
  const diceAt = (distance: number): number => sumBy(ready, (it) => boxDice(card, it, mannedBox(ship, it), distance));
  const [smoke, rake] = [smokeBetween(view.smoke, ship, foe.ship), rakeAgainst(ship, foe.ship)];
  const shotOf = (sections: typeof ready): Shot => ship.loads[must(sections[0])].shot ?? 'round';
  // A side fires together, since the smoke of one section would blind the other.
  const isBegun = view.orders.some((order) => order.ship === ship.id && ready.some((it) => it === order.guns));
  const now = { dice: diceAt(range), shot: shotOf(ready), range, smoke, rake };
  const bursts = now.shot === 'double' ? ready.length * BURSTING * own.price.hull : 0;
  const worth = bestWorth(outlook, now);
  const isWorthIt = isBegun || (worth > bursts && worth >= worthKeeping(outlook, battery, now.shot, diceAt));
  return (action) => {
    const sections = [...sectionsNamed(action)];
    const shot = shotOf(sections);
    if (!isWorthIt || sections.some((it) => ship.loads[it].shot !== shot)) return -1;
    return sections.length * (0.01 + aimedWorth(pack, own, foe, { ...now, shot }, action.aim));
  };
}
