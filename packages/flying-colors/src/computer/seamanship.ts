// The orders that need no plan of the move: sail, anchors, oars, chase guns and getting clear.

import { hexDistance } from '@age-of-sail/core';
import { must, ofType } from '@age-of-sail/core/authoring';
import { seaRoom } from '../model/chart.js';
import { stepFrom, turnBy } from '../model/compass.js';
import { gapBetween, type Hull, pivoted } from '../model/hull.js';
import { gapToEnemy, isDismasted, isEnemyShip, isImmobile, nearestOf, shipOf } from '../model/ships.js';
import { isBroadside } from '../model/shots.js';
import type { Action } from '../rules/builders.js';
import { LONGEST_RANGE } from '../rules/gunnery/bearings.js';
import { meleeWorth } from './boarder.js';
import type { Outlook } from './outlook.js';
import { isRunningFrom, speedOn, standingOn } from './passage.js';
import { isWinning } from './stance.js';

/** Whether she would rather be under full sail: to run, to chase, or to reach an enemy that plain sail would not. */
export function wantsFullSail({ view, pack, ship, flees, waits, goal }: Outlook): boolean {
  const [nearest] = nearestOf(
    ship,
    view.ships.filter((it) => isEnemyShip(it, ship.side) && !it.captured),
  );
  if (!nearest) return false;
  const ahead = stepFrom(ship.bow, ship.heading, view.options.maneuvers ? 14 : 4);
  const hasRoom = view.options.endOfTheWorld || seaRoom(view.battle.chart, ahead) > 3;
  if (flees) return hasRoom && (view.battle.duel === 'chase' || !view.options.maneuvers);
  if (!goal) return false;
  if (isRunningFrom(nearest, ship) && nearest.heading === ship.heading) return hasRoom;
  const gap = Math.min(
    hexDistance(ship.bow, goal) - 1,
    waits ? 99 : gapBetween(ship, standingOn(view, pack, nearest, 1)) + 2,
  );
  return hasRoom && gap > Math.max(3, speedOn(view, pack, ship, ship.heading, false)) + 2;
}

/** Her best shot from a position. */
export const fireFrom = ({ gunner, targets, others }: Outlook, hull: Hull): number =>
  Math.max(0, ...targets.map((mark) => gunner(hull, mark, mark.ship, false, others)));

/** How much better her guns would bear after turning about her anchor. */
export function swingGain(outlook: Outlook, hexsides: number): number {
  const { ship } = outlook;
  const swung = pivoted(ship, ship.anchor?.end ?? 'bow', turnBy(ship.heading, hexsides));
  return fireFrom(outlook, swung) - fireFrom(outlook, ship);
}

/** She stays at anchor while she has a target, while the enemy is coming to her, or while to wait is to win. */
function wantsToWeigh(outlook: Outlook): boolean {
  const { view, pack, ship } = outlook;
  if (outlook.flees || fireFrom(outlook, ship) > 1.5) return outlook.stance === 'avoid';
  const gap = gapToEnemy(view, ship);
  const isComing = view.ships.some(
    (it) =>
      isEnemyShip(it, ship.side) &&
      !isImmobile(view, it) &&
      gapBetween(ship, standingOn(view, pack, it, 1)) < Math.max(gap, LONGEST_RANGE),
  );
  return !isComing && (ship.opened.port || ship.opened.starboard || !isWinning(view, ship.side));
}

/** Whether to give an order before anything else. */
export function isCalledFor(outlook: Outlook, order: Action): boolean {
  const { view, ship } = outlook;
  switch (order.type) {
    case 'transferCommander':
      return ship.struck || ship.onFire || isDismasted(ship) || (outlook.flees && outlook.stance !== 'avoid');
    case 'takeToOars':
      return must(view.activation).allowance < 2;
    case 'slipAnchor':
      return (
        !isDismasted(ship) && wantsToWeigh(outlook) && Math.max(swingGain(outlook, -1), swingGain(outlook, 1)) < 1.5
      );
    case 'declareSwing':
      return Math.max(swingGain(outlook, -1), swingGain(outlook, 1)) > 1 + fireFrom(outlook, ship) / 2;
    case 'fire':
      return !isBroadside(order.guns) && outlook.mark.anyHit < 1;
    default:
      return false;
  }
}

/** What is done last, when she has finished moving and firing. */
export function lastOrder(outlook: Outlook, legal: readonly Action[]): Action | undefined {
  const { view, ship } = outlook;
  const [sail] = ofType(legal, 'setFullSail', 'takeInSail');
  if (sail && wantsFullSail(outlook) !== ship.fullSail) return sail;
  return ofType(legal, 'disengage').find(({ other }) => {
    const partner = shipOf(view, other);
    return partner.side === ship.side || partner.onFire || partner.struck || meleeWorth(view, ship, partner) < 0;
  });
}
