// The orders that the computer gives to the active ship.

import { bestOf, must, ofType } from '@age-of-sail/core/authoring';
import { seaRoom } from '../model/chart.js';
import { BROADSIDES, sideTowards, turnBy, turnTo } from '../model/compass.js';
import { gapBetween, type Hull, pivoted, shifted } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import { activeShip, gapToEnemy, isDismasted, isHeld, shipOf } from '../model/ships.js';
import { isBroadside } from '../model/shots.js';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';
import { arcCover } from '../rules/gunnery/arcs.js';
import { mayBoard, meleeStrength } from '../rules/melee/strength.js';
import { watersAround } from '../rules/movement/mover.js';
import { freshWay, tryStep, wayOf } from '../rules/movement/steps.js';
import { bestBroadside, shotWorth } from './gunner.js';
import { type Outlook, outlookFor, standsOnDefence, wantsAway } from './outlook.js';
import { type Planner, plannerFor } from './plan.js';

const NEVER = Number.NEGATIVE_INFINITY;
/** Beyond this the enemy is chased under full sail. */
const FIGHTING_RANGE = 7;

/** Whether she would rather be under full sail: to close a distant enemy, or to run from a chase. */
export function wantsFullSail(view: View, ship: Ship): boolean {
  const { chart } = view.battle;
  const gap = gapToEnemy(view, ship);
  const hasRoom = view.options.endOfTheWorld || seaRoom(chart, ship.bow) > 9;
  if (view.battle.duel === 'chase' && wantsAway(view, ship)) return true;
  return hasRoom && !standsOnDefence(view, ship.side) && gap > (chart.areas.length > 0 ? 2 : 1) * FIGHTING_RANGE;
}

/** Whether a melee would go her way. */
const outmans = (view: View, ship: Ship, enemy: Ship): boolean =>
  mayBoard(view, ship, enemy) && (enemy.struck || meleeStrength(view, ship) >= 2 * meleeStrength(view, enemy));

const fireFrom = ({ gunner, targets, others }: Outlook, hull: Hull): number =>
  Math.max(...BROADSIDES.map((broadside) => bestBroadside(gunner, hull, broadside, targets, others)));

/** How much better her guns would bear after turning about her anchor. */
function swingGain(outlook: Outlook, hexsides: number): number {
  const { ship } = outlook;
  return (
    fireFrom(outlook, pivoted(ship, ship.anchor?.end ?? 'bow', turnBy(ship.heading, hexsides))) -
    fireFrom(outlook, ship)
  );
}

/** Whether to give an order that needs no plan of the move. */
function isCalledFor(outlook: Outlook, order: Action): boolean {
  const { view, ship, targets } = outlook;
  const activation = must(view.activation);
  switch (order.type) {
    case 'transferCommander':
      return ship.struck || ship.onFire || isDismasted(ship) || wantsAway(view, ship);
    case 'takeToOars':
      return activation.allowance < 2;
    case 'slipAnchor':
      return view.turn > 6 && gapToEnemy(view, ship) > (view.turn > 10 ? FIGHTING_RANGE : 2 * FIGHTING_RANGE);
    case 'declareSwing':
      return Math.max(swingGain(outlook, -1), swingGain(outlook, 1)) > 1 + fireFrom(outlook, ship) / 2;
    case 'dropAnchor': {
      const isAlongside = (enemy: Ship): boolean =>
        gapBetween(ship, enemy) <= 2 && BROADSIDES.some((broadside) => arcCover(ship, broadside, enemy) === 'full');
      return (
        !outlook.flees &&
        !isHeld(view, ship) &&
        targets.some((enemy) => (enemy.anchor !== null || enemy.aground) && isAlongside(enemy))
      );
    }
    case 'grapple': {
      const enemy = shipOf(view, order.target);
      const hasFired = ship.fired.port || ship.fired.starboard;
      return outmans(view, ship, enemy) && (activation.way.left === 0 || (hasFired && enemy.struck));
    }
    case 'fire':
      return !isBroadside(order.guns) && outlook.caution === 0;
    default:
      return false;
  }
}

/** What is done last, when she has finished moving and firing. */
function lastOrder(view: View, ship: Ship, legal: readonly Action[]): Action | undefined {
  const sail = ofType(legal, wantsFullSail(view, ship) ? 'setFullSail' : 'takeInSail');
  const parting = ofType(legal, 'disengage').filter(({ other }) => {
    const partner = shipOf(view, other);
    return partner.side === ship.side || !outmans(view, ship, partner);
  });
  return sail[0] ?? parting[0];
}

function worthOf(outlook: Outlook, planner: Planner, order: Action): number {
  const { view, ship } = outlook;
  const activation = must(view.activation);
  const way = wayOf(ship, activation.way);
  const withPoints = (points: number, course = way.course) =>
    planner.holding(wayOf(ship, freshWay(Math.max(0, points), course)));
  switch (order.type) {
    case 'ahead':
    case 'wear':
    case 'sideSlip':
    case 'backSails':
    case 'rowAstern':
    case 'rowRound': {
      const next = tryStep(watersAround(view, ship, activation, 0), way, order);
      return typeof next === 'string' ? NEVER : planner.afterStep(way, next);
    }
    case 'tack': {
      // With rigging so torn that she has no points, she would most likely be caught in irons.
      if (activation.allowance === 0) return planner.stopping(ship) - 1;
      const to = sideTowards(ship.heading, turnBy(view.windTowards, 3)) ?? 'port';
      return planner.from(wayOf(pivoted(ship, 'stern', turnTo(turnTo(ship.heading, to), to)), freshWay(1, null))) - 0.3;
    }
    case 'takeSpeedBonus':
    case 'adjustSpeed': {
      const points = way.left + (order.type === 'adjustSpeed' ? order.by : 1);
      return Math.max(...(activation.helm?.arrows ?? [null]).map((course) => withPoints(points, course))) - 0.05;
    }
    case 'steer':
      return activation.allowance === 0 ? planner.stopping(ship) - 1 : withPoints(way.left, order.course);
    case 'changeCourse':
      // A failed roll costs nothing: the card's own courses remain.
      return activation.allowance === 0 ? NEVER : withPoints(way.left, order.course) - 0.01;
    case 'fallOff':
    case 'letGo': {
      const fallen = order.fall ? shifted(ship, view.windTowards) : ship;
      return planner.stopping(
        order.type === 'fallOff' && order.turn ? pivoted(fallen, 'stern', turnTo(ship.heading, order.turn)) : fallen,
      );
    }
    case 'swing':
      return swingGain(outlook, order.hexsides);
    case 'completeTack':
    case 'makeSternway':
      return planner.stopping(ship) + 0.1;
    case 'endActivation':
      return planner.stopping(ship);
    default:
      return NEVER;
  }
}

/** Her next order: a shot if no later one would be better, or else the first step of her best move. */
export function orderFor(view: View, pack: Pack, legal: readonly Action[]): Action | undefined {
  const activation = must(view.activation);
  const ship = activeShip(view);
  const reach = activation.way.left + (activation.stage === 'ready' ? 3 : 0);
  const outlook = outlookFor(view, pack, ship, reach);
  const planner = plannerFor(outlook, watersAround(view, ship, activation, reach), activation);
  const way = wayOf(ship, activation.way);
  const shots = ofType(legal, 'fire').filter(({ guns }) => isBroadside(guns));
  const prelude = legal.find((order) => order.type !== 'grapple' && isCalledFor(outlook, order));
  if (prelude) return prelude;
  const isWorthNow = (shot: Action<'fire'>): boolean =>
    isBroadside(shot.guns) &&
    planner.holding(way, shot.guns) +
      outlook.gunner(ship, shot.guns, shipOf(view, shot.target), outlook.others) * 1.4 >=
      planner.holding(way);
  const shot = bestOf(shots, (it) => shotWorth(view, pack, it));
  const isLastChance = (it: Action<'fire'>): boolean =>
    way.left === 0 && shotWorth(view, pack, it) > 0.9 + 0.6 * outlook.caution;
  if (shot && activation.stage !== 'swinging' && (isLastChance(shot) || isWorthNow(shot))) return shot;
  const move =
    legal.find((order) => isCalledFor(outlook, order)) ?? bestOf(legal, (order) => worthOf(outlook, planner, order));
  return (move?.type === 'endActivation' && lastOrder(view, ship, legal)) || move;
}
