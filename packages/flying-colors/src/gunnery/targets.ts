// Who may fire at whom, and how the shot lies (3.7.1 to 3.7.5, 3.7.7 steps 1 to 6, 3.7.9).
import { isRestricted } from '../command/check.js';
import {
  faceOf,
  hullLeft,
  isBattery,
  isInAction,
  isLinked,
  linkBetween,
  partnersOf,
  shipOf,
  shipsNear,
} from '../fleet/ships.js';
import { crossingOf, facingBroadside } from '../movement/passing.js';
import type { Code } from '../refusals.js';
import { abeam, BROADSIDES, type Broadside, type End, opposite } from '../sea/compass.js';
import { gapBetween, isLarge, rakeLineTouched } from '../sea/hull.js';
import type { Activation, Guns, Move, Position, Ship } from '../types.js';
import { arcCover, type Cover, sightCover } from './arcs.js';

/** The longest range of any gun. */
export const LONGEST_RANGE = 10;
const CARRONADE_RANGE = 5;
const CHASERS = ['bowChaser', 'sternChaser'] as const;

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

/** Whether the guns are a broadside, and no chase gun. */
export const isBroadside = (guns: Guns): guns is Broadside => guns === 'port' || guns === 'starboard';

/** The longest range of her guns: short if they are all carronades (2.2.1.1). */
export const rangeOf = (ship: Ship): number => (faceOf(ship).color === 'red' ? CARRONADE_RANGE : LONGEST_RANGE);

/** Whether she can fire at all (3.7.11, 3.8.3). */
export const hasGuns = (ship: Ship): boolean =>
  isInAction(ship) && !ship.captured && faceOf(ship).rate !== null && hullLeft(ship) > 0;

/** Why the active ship may not open fire or grapple at this stage of her move (3.7.1, 3.5.1). */
export function attackBar(activation: Activation): Code | null {
  if (isRestricted(activation)) return 'FAILED_COMMAND_CHECK';
  return activation.stage === 'done' || (activation.stage === 'ready' && activation.allowance > 0)
    ? 'MUST_MOVE_FIRST'
    : null;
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

function sightOf(position: Position, ship: Ship, target: Ship, near: readonly Ship[]): Cover {
  if (!position.options.batteries) return sightCover(ship, target, near);
  // 4.6.1: a battery fires over friendly ships, and one ashore is in nobody's way.
  const blocks = ({ side, counter }: Ship): boolean =>
    counter.kind !== 'shoreBattery' && !(isBattery(ship) && side === ship.side);
  return sightCover(ship, target, near.filter(blocks));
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
  const arc = isBattery(ship) ? 'full' : arcCover(ship, broadside, target);
  const swivel = arc === 'none' ? swivelBearing(ship, target, broadside) : null;
  if (arc === 'none' && !swivel) return 'OUT_OF_ARC';
  const isPartner = range === 1 && linkBetween(position, ship.id, target.id) !== undefined;
  // 3.7.7 step 1: a broadside that faces a fouled or grappled ship fires at nothing else.
  if (!isPartner && partnersOf(position, ship.id).some((other) => arcCover(ship, broadside, other) !== 'none')) {
    return 'BOUND_TO_PARTNER';
  }
  const sight = sightOf(position, ship, target, near);
  if (sight === 'none') return 'NO_LINE_OF_SIGHT';
  const end = swivel ? null : rakeLineTouched(target, ship);
  return {
    range,
    partial: arc === 'partial' || sight === 'partial',
    pointBlank: isPartner || areGrappling(position, ship, target),
    swivel,
    rake: end && exposedEnd(target, end),
  };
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
  if (range > LONGEST_RANGE) return 'OUT_OF_RANGE';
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

/** How a broadside lies, loaded or not; `null` if it does not bear. */
export function bearingNow(position: Position, ship: Ship, target: Ship, broadside: Broadside): Bearing | null {
  const near = shipsNear(position, ship, Math.min(LONGEST_RANGE, gapBetween(ship, target)) + 2);
  const bearing = bearingOf(position, ship, target, broadside, near);
  return typeof bearing === 'string' ? null : bearing;
}
