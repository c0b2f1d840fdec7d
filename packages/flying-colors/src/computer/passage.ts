// Distances as a ship under sail finds them.

import { type Hex, hexDistance } from '@age-of-sail/core';
import { sumBy } from '@age-of-sail/core/authoring';
import { type Heading, stepFrom, unitOf } from '../model/compass.js';
import type { Hull } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { isImmobile } from '../model/ships.js';
import { attitudeOf, weatherEffect } from '../model/wind.js';
import type { Pack } from '../pack/schema.js';

/** The range at which the captain likes to fight. */
export const CLOSE = 2;

/** How far off the enemy's beam a ship waits while her fleet gathers. */
export const STAND_OFF = 6;

/** How far a hex lies along a heading, in hexes. */
export function progressAlong(heading: Heading, { q, r }: Hex): number {
  const unit = unitOf(heading);
  return q * unit.q + r * unit.r + (q * unit.r + r * unit.q) / 2;
}

/** The hex in the middle of some ships. */
export function middleOf(ships: readonly Ship[]): Hex {
  const mean = (axis: keyof Hex): number =>
    Math.round(sumBy(ships, ({ bow }) => bow[axis]) / Math.max(1, ships.length));
  return { q: mean('q'), r: mean('r') };
}

/** The distance to a hex, longer if it lies to windward. */
export function passage(windTowards: Heading, from: Hex, to: Hex): number {
  const upwind = progressAlong(windTowards, from) - progressAlong(windTowards, to);
  return hexDistance(from, to) + Math.max(0, upwind - CLOSE);
}

/** Her movement points on a heading. */
export function speedOn(
  position: Position,
  pack: Pack,
  ship: Ship,
  heading: Heading,
  fullSail = ship.fullSail,
): number {
  const attitude = attitudeOf(heading, position.windTowards);
  if (attitude === 'inIrons') return 0;
  const { plain, full } = pack.movement[attitude];
  return Math.max(0, (fullSail ? full : plain) + weatherEffect(position) - Math.floor(ship.riggingHits / 3));
}

/** Where she will be if she holds her course for some turns. */
export function standingOn(position: Position, pack: Pack, ship: Ship, turns: number): Hull {
  const speed = isImmobile(position, ship) ? 0 : speedOn(position, pack, ship, ship.heading);
  const { bow, heading, counter } = ship;
  return { bow: stepFrom(bow, heading, Math.round(speed * turns)), heading, counter };
}

/** Whether she is under full sail, and not coming towards another ship. */
export const isRunningFrom = (ship: Ship, other: { readonly bow: Hex }): boolean =>
  ship.fullSail && progressAlong(ship.heading, ship.bow) >= progressAlong(ship.heading, other.bow) - CLOSE;
