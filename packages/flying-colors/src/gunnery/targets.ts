// Who may fire at whom (3.7.1, 3.7.2, 3.7.5.2, 3.7.7 step 1).

import { faceOf, hullLeft, isBattery, isInAction, isLinked, shipOf, shipsNear } from '../fleet/ships.js';
import type { Code } from '../refusals.js';
import { BROADSIDES, type Broadside } from '../sea/compass.js';
import { gapBetween, isLarge, rakeLineTouched } from '../sea/hull.js';
import type { Activation, Guns, Move, Position, Ship } from '../types.js';
import { arcCover } from './arcs.js';
import { bearingOf, LONGEST_RANGE, rangeOf, sightOf } from './bearing.js';

const CHASERS = ['bowChaser', 'sternChaser'] as const;

/** Whether the guns are a broadside, and no chase gun. */
export const isBroadside = (guns: Guns): guns is Broadside => guns === 'port' || guns === 'starboard';

/** Whether she can fire at all (3.7.11, 3.8.3). */
export const hasGuns = (ship: Ship): boolean =>
  isInAction(ship) && !ship.captured && faceOf(ship).rate !== null && hullLeft(ship) > 0;

/**
 * Why the active ship may not fire or grapple at this stage (3.7.1). Unless she cannot move, she must first spend a
 * point, or begin a tack or sternway. A change of sail (3.6.3) and disengaging (3.1) come after all her fire.
 */
export function timingBar({ stage, deeds }: Activation, isStuck = false): Code | null {
  return stage === 'done' || deeds.includes('sail') || (stage === 'ready' && !isStuck) ? 'MUST_MOVE_FIRST' : null;
}

/** Whether she failed her check to fire at the active ship, and so may not for the rest of that activation (4.5). */
export const hasBalked = ({ activation }: Position, ship: Ship): boolean =>
  activation?.balked.includes(ship.id) ?? false;

/** Why she may not fire at that ship, wherever it lies. */
export function targetBar(ship: Ship, target: Ship): Code | null {
  if (target.side === ship.side || !isInAction(target)) return 'NOT_A_TARGET';
  // 3.7.2: a ship of the line leaves a small ship alone until it has hurt her.
  const isBeneathHer = isLarge(ship) && !isLarge(target) && !isBattery(target);
  return isBeneathHer && !ship.provokedBy.includes(target.id) ? 'UNPROVOKED' : null;
}

/** A battery's two shots are marked as its port and then its starboard broadside (4.6). */
const isLoaded = (ship: Ship, broadside: Broadside): boolean =>
  !ship.fired[broadside] && !(isBattery(ship) && broadside === 'starboard' && !ship.fired.port);

/** The broadsides that a ship could fire at some targets. */
export function broadsideOffers(
  position: Position,
  ship: Ship,
  targets: readonly Ship[],
  near: readonly Ship[],
  player: string,
): Move<'fire'>[] {
  const offers: Move<'fire'>[] = [];
  if (!hasGuns(ship)) return offers;
  for (const guns of BROADSIDES) {
    if (!isLoaded(ship, guns)) continue;
    for (const target of targets) {
      if (targetBar(ship, target) || typeof bearingOf(position, ship, target, guns, near) === 'string') continue;
      offers.push({ type: 'fire', player, ship: ship.id, target: target.id, guns });
    }
  }
  return offers;
}

/** Why the active ship's bow or stern chase guns cannot fire at a ship (3.7.5.2, 4.4). */
function chaserBar(position: Position, ship: Ship, target: Ship, guns: Guns, near: readonly Ship[]): Code | null {
  const end = guns === 'bowChaser' ? 'bow' : 'stern';
  const isFouledByTow = end === 'bow' ? ship.towedBy : ship.tows;
  if (!position.options.chaseGuns || isBattery(ship) || ship.counter.front.rate === 'T' || isFouledByTow)
    return 'GUNS_SILENT';
  if (position.activation?.ship !== ship.id) return 'NOT_ACTIVE_SHIP';
  if (position.activation.deeds.some((deed) => deed === guns)) return 'ALREADY_FIRED';
  if (isBattery(target)) return 'NOT_A_TARGET';
  // 3.7.7 step 5: a linked ship fires only at the hull.
  if (isLinked(position, ship.id)) return 'BOUND_TO_PARTNER';
  const range = gapBetween(ship, target);
  if (range > rangeOf(ship)) return 'OUT_OF_RANGE';
  const isOffArc = BROADSIDES.every((broadside) => arcCover(ship, broadside, target) === 'none');
  if (range === 0 || rakeLineTouched(ship, target) !== end || !isOffArc) return 'OUT_OF_ARC';
  return sightOf(position, ship, target, near) === 'none' ? 'NO_LINE_OF_SIGHT' : null;
}

/** Every shot that the active ship could declare. */
export function attackOffers(position: Position, ship: Ship, near: readonly Ship[], player: string): Move<'fire'>[] {
  const offers = broadsideOffers(position, ship, near, near, player);
  if (!position.options.chaseGuns || !hasGuns(ship)) return offers;
  for (const target of near) {
    for (const guns of CHASERS) {
      if (targetBar(ship, target) ?? chaserBar(position, ship, target, guns, near)) continue;
      offers.push({ type: 'fire', player, ship: ship.id, target: target.id, guns });
    }
  }
  return offers;
}

/** A shot by ids. */
export interface Shot {
  /** The firer. */
  readonly ship: string;
  /** The ship fired at. */
  readonly target: string;
  /** The guns used. */
  readonly guns: Guns;
}

/** Why a shot could not be fired as the ships lie now, whoever's turn it is. */
export function shotBar(position: Position, shot: Shot): Code | null {
  const [ship, target] = [shipOf(position, shot.ship), shipOf(position, shot.target)];
  if (!isInAction(ship)) return 'OUT_OF_ACTION';
  const bar = hasGuns(ship) ? targetBar(ship, target) : 'GUNS_SILENT';
  if (bar) return bar;
  if (hasBalked(position, ship) && position.activation?.ship === target.id) return 'FAILED_COMMAND_CHECK';
  const near = shipsNear(position, ship, LONGEST_RANGE + 1);
  if (!isBroadside(shot.guns)) return chaserBar(position, ship, target, shot.guns, near);
  if (!isLoaded(ship, shot.guns)) return 'ALREADY_FIRED';
  const bearing = bearingOf(position, ship, target, shot.guns, near);
  return typeof bearing === 'string' ? bearing : null;
}
