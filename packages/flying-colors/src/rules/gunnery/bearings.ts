import { defineRule } from '@age-of-sail/core/authoring';
import { abeam, type Broadside, type End, opposite } from '../../model/compass.js';
import { crossingOf, facingBroadside } from '../../model/crossings.js';
import { gapBetween, rakeLineTouched } from '../../model/hull.js';
import { shipId, targetId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { faceOf, isBattery, linkBetween, partnersOf, shipsNear } from '../../model/ships.js';
import type { Code } from '../builders.js';
import { arcCover } from './arcs.js';
import { coverOf, sightOf } from './batteries.js';

const parts = defineRule({
  sections: ['3.7.7', '3.7.5.1', '3.7.9'],
  refusals: {
    /** The target is beyond the range of her guns. */
    OUT_OF_RANGE: { ship: shipId, target: targetId },
    /** A fouled or grappled ship is in the way of that shot. */
    BOUND_TO_PARTNER: { rule: '3.7.9' },
  },
});

/** The longest range of any gun. */
export const LONGEST_RANGE = 10;

const CARRONADE_RANGE = 5;

/** How a shot lies. */
export interface Bearing {
  /** 0 if the ships overlap. */
  readonly range: number;
  readonly partial: boolean;
  readonly pointBlank: boolean;
  /** Swivels fire outside the arc, or along the firer's own keel (3.7.5.1). */
  readonly swivel: 'offArc' | 'alongKeel' | null;
  /** The end from which the target could be raked. */
  readonly rake: End | null;
}

/** The longest range of her guns: short if they are all carronades (2.2.1.1). */
export const rangeOf = (ship: Ship): number => (faceOf(ship).color === 'red' ? CARRONADE_RANGE : LONGEST_RANGE);

/** A shot between ships that overlap: only the facing broadside bears, and only a mover that crosses can rake. */
function overlapBearing(position: Position, ship: Ship, target: Ship, broadside: Broadside): Bearing | Code {
  const isMover = position.activation?.ship === ship.id;
  const crossing = crossingOf(position, isMover ? target.id : ship.id);
  if (!crossing) return 'OUT_OF_ARC';
  const facing = isMover ? facingBroadside(ship, target, crossing) : crossing.broadside;
  if (facing !== broadside && !isBattery(ship)) return 'OUT_OF_ARC';
  const rake = isMover && !crossing.along ? crossing.end : null;
  return { range: 0, partial: false, pointBlank: true, swivel: null, rake: rake && exposedEnd(target, rake) };
}

/** A battery cannot be raked (4.6.1), and a tow shields the end that it covers (4.4). */
const exposedEnd = (target: Ship, end: End): End | null =>
  isBattery(target) || (end === 'stern' ? target.tows : target.towedBy) ? null : end;

function swivelBearing(ship: Ship, target: Ship, broadside: Broadside): Bearing['swivel'] {
  if (!ship.counter.swivels || arcCover(ship, opposite(broadside), target) !== 'none') return null;
  if (rakeLineTouched(ship, target)) return 'alongKeel';
  return abeam(ship.bow, ship.heading, target.bow) > 0 === (broadside === 'starboard') ? 'offArc' : null;
}

/** Whether one of two ships is in the act of grappling the other (3.6.16). */
function areGrappling({ activation }: Position, a: Ship, b: Ship): boolean {
  if (!activation?.grappling) return false;
  const pair = [activation.ship, activation.grappling];
  return pair.includes(a.id) && pair.includes(b.id);
}

/** How a broadside bears on a ship, or why it does not. `near` holds every ship that could be in the way. */
export function bearingOf(
  position: Position,
  ship: Ship,
  target: Ship,
  broadside: Broadside,
  near: readonly Ship[],
): Bearing | Code {
  const range = gapBetween(ship, target);
  if (range === 0) return overlapBearing(position, ship, target, broadside);
  if (range > rangeOf(ship)) return 'OUT_OF_RANGE';
  const arc = coverOf(ship, broadside, target);
  const swivel = arc === 'none' ? swivelBearing(ship, target, broadside) : null;
  if (arc === 'none' && !swivel) return 'OUT_OF_ARC';
  const isPartner = range === 1 && linkBetween(position, ship.id, target.id) !== undefined;
  // 3.7.9: linked ships fire at each other only within the broadside arc.
  if (isPartner && swivel) return 'OUT_OF_ARC';
  // 3.7.7 step 1: a broadside that faces a fouled or grappled ship fires at nothing else.
  if (!isPartner && partnersOf(position, ship.id).some((other) => coverOf(ship, broadside, other) !== 'none')) {
    return 'BOUND_TO_PARTNER';
  }
  const sight = sightOf(position, ship, target, near);
  if (sight === 'none') return 'NO_LINE_OF_SIGHT';
  const end = swivel ? null : rakeLineTouched(target, ship);
  // 3.6.16: fire in a grapple is point-blank, and so a full broadside (3.7.9). Linked ships have only the bonus.
  const isGrapple = areGrappling(position, ship, target);
  return {
    range,
    partial: !isGrapple && (arc === 'partial' || sight === 'partial'),
    pointBlank: isPartner || isGrapple,
    swivel,
    rake: end && exposedEnd(target, end),
  };
}

/** How a broadside lies, loaded or not; `null` if it does not bear. */
export function bearingNow(position: Position, ship: Ship, target: Ship, broadside: Broadside): Bearing | null {
  const near = shipsNear(position, ship, Math.min(LONGEST_RANGE, gapBetween(ship, target)) + 2);
  const bearing = bearingOf(position, ship, target, broadside, near);
  return typeof bearing === 'string' ? null : bearing;
}

/** How a broadside lies to a ship: its range, how much of it bears, and whether it could rake. */
export const bearings = parts.with();
