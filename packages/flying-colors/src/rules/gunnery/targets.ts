import { defineRule } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { BROADSIDES } from '../../model/compass.js';
import { isLarge } from '../../model/hull.js';
import { shipId, targetId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { faceOf, hullLeft, isBattery, isInAction, shipOf, shipsNear } from '../../model/ships.js';
import { isBroadside, refusedGuns, type Shot } from '../../model/shots.js';
import type { Action, Code } from '../builders.js';
import { isLoaded } from './batteries.js';
import { bearingOf, LONGEST_RANGE } from './bearings.js';
import { CHASERS, chaserFault } from './chase-guns.js';

const parts = defineRule({
  sections: ['3.7.1', '3.7.2', '3.7.7'],
  refusals: {
    /** It is not a moment of her move at which she may fire. */
    MUST_MOVE_FIRST: { ship: shipId },
    /** She cannot fire those guns at all. */
    GUNS_SILENT: { rule: '3.7.11', ship: shipId },
    /** Those guns have been fired this turn. */
    ALREADY_FIRED: { ship: shipId, guns: refusedGuns },
    /** The ship is a friend, is out of action, or is not the one that may be answered. */
    NOT_A_TARGET: { rule: '3.7.7', target: targetId },
    /** A large ship leaves a small one alone until it has hurt her. */
    UNPROVOKED: { rule: '3.7.2', ship: shipId },
  },
});

/** Whether she can fire at all (3.7.11, 3.8.3). */
export const hasGuns = (ship: Ship): boolean =>
  isInAction(ship) && !ship.captured && faceOf(ship).rate !== null && hullLeft(ship) > 0;

/**
 * Why the active ship may not fire or grapple at this stage (3.7.1). Unless she cannot move, she must first spend a
 * point, or begin a tack or sternway. A change of sail (3.6.3) and disengaging (3.1) come after all her fire.
 */
export function timingFault({ stage, doneSoFar }: Activation, isStuck = false): Code | null {
  return stage === 'done' || doneSoFar.includes('sail') || (stage === 'ready' && !isStuck) ? 'MUST_MOVE_FIRST' : null;
}

/** Whether she failed her check to fire at the active ship, and so may not for the rest of that activation (4.5). */
export const hasBalked = ({ activation }: Position, ship: Ship): boolean =>
  activation?.balked.includes(ship.id) ?? false;

/** Why she may not fire at that ship, wherever it lies. */
export function targetFault(ship: Ship, target: Ship): Code | null {
  if (target.side === ship.side || !isInAction(target)) return 'NOT_A_TARGET';
  // 3.7.2: a ship of the line leaves a small ship alone until it has hurt her.
  const isBeneathHer = isLarge(ship) && !isLarge(target) && !isBattery(target);
  return isBeneathHer && !ship.provokedBy.includes(target.id) ? 'UNPROVOKED' : null;
}

/** The broadsides that a ship could fire at some targets. */
export function broadsideOffers(
  position: Position,
  ship: Ship,
  targets: readonly Ship[],
  near: readonly Ship[],
  player: string,
): Action<'fire'>[] {
  const offers: Action<'fire'>[] = [];
  if (!hasGuns(ship)) return offers;
  for (const guns of BROADSIDES) {
    if (!isLoaded(ship, guns)) continue;
    for (const target of targets) {
      if (targetFault(ship, target) || typeof bearingOf(position, ship, target, guns, near) === 'string') continue;
      offers.push({ type: 'fire', player, ship: ship.id, target: target.id, guns });
    }
  }
  return offers;
}

/** Every shot that the active ship could declare. */
export function attackOffers(position: Position, ship: Ship, near: readonly Ship[], player: string): Action<'fire'>[] {
  const offers = broadsideOffers(position, ship, near, near, player);
  if (!position.options.chaseGuns || !hasGuns(ship)) return offers;
  for (const target of near) {
    for (const guns of CHASERS) {
      if (targetFault(ship, target) ?? chaserFault(position, ship, target, guns, near)) continue;
      offers.push({ type: 'fire', player, ship: ship.id, target: target.id, guns });
    }
  }
  return offers;
}

/** Why a shot could not be fired as the ships lie now, whoever's turn it is. */
export function shotFault(position: Position, shot: Shot): Code | null {
  const [ship, target] = [shipOf(position, shot.ship), shipOf(position, shot.target)];
  if (!isInAction(ship)) return 'OUT_OF_ACTION';
  const bar = hasGuns(ship) ? targetFault(ship, target) : 'GUNS_SILENT';
  if (bar) return bar;
  if (hasBalked(position, ship) && position.activation?.ship === target.id) return 'FAILED_COMMAND_CHECK';
  const near = shipsNear(position, ship, LONGEST_RANGE + 1);
  if (!isBroadside(shot.guns)) return chaserFault(position, ship, target, shot.guns, near);
  if (!isLoaded(ship, shot.guns)) return 'ALREADY_FIRED';
  const bearing = bearingOf(position, ship, target, shot.guns, near);
  return typeof bearing === 'string' ? bearing : null;
}

/** Who may fire at whom, and when. */
export const targets = parts.with();
