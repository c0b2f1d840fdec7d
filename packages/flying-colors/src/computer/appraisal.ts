// How a position stands, for the end of a playout.

import { clamp, logistic, sumBy } from '@age-of-sail/core/authoring';
import type { Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { canBearFullSail, gapToEnemy, isBattery, isDismasted, isImmobile, isInAction } from '../model/ships.js';
import { enemyOf, sideOf } from '../model/sides.js';
import { isWinning } from './stance.js';
import { prizeWorth } from './worth.js';

/** The lead in hull hits, for one ship a side, that makes the odds e to 1. */
const TELLING_LEAD = 7;

const fleetIn = (position: Position, side: string): Ship[] =>
  position.ships.filter((it) => it.side === side && isInAction(it) && !it.captured && !isBattery(it));

/** What is left of a ship, in hull hits. */
function conditionOf(position: Position, ship: Ship, consorts: number): number {
  const aloft = (0.4 + 0.5 / consorts) * (ship.riggingHits + (isDismasted(ship) ? 3 : 0));
  const below = 0.5 * ship.marineHits + (ship.onFire ? 4 : 0) + (ship.damaged ? 2 : 0) + (ship.aground ? 8 : 0);
  return Math.max(2, prizeWorth(position, ship) - aloft - below);
}

/** Roughly her speed on a reach, less that of a sound ship under plain sail. */
const paceOf = (position: Position, ship: Ship): number =>
  isImmobile(position, ship) ? -5 : (canBearFullSail(ship) ? 3 - (ship.riggingHits % 3) / 2 : 0) - ship.riggingHits / 3;

/** How likely a side is to keep away until the end, as the log of the odds. */
function getaway(position: Position, runners: readonly Ship[], hunters: readonly Ship[]): number {
  const slowest = Math.min(...runners.map((it) => paceOf(position, it)));
  const fastest = Math.max(...hunters.map((it) => paceOf(position, it)));
  const gap = Math.min(16, ...runners.map((it) => gapToEnemy(position, it)));
  const elapsed = position.turn / (position.battle.turns ?? Number.POSITIVE_INFINITY);
  return 0.6 * clamp(slowest - fastest, -4, 4) + 0.2 * gap + 3 * elapsed ** 2 - 2;
}

/** A side's chance of winning: by a fight or, for the side that is ahead, by avoiding one. */
export function prospectsOf(position: Position, side: string): number {
  const fleets = [side, enemyOf(position, side)].map((id) => fleetIn(position, id));
  const [own = [], theirs = []] = fleets;
  const [ours = 0, enemy = 0] = fleets.map((fleet) => sumBy(fleet, (it) => conditionOf(position, it, fleet.length)));
  const boldness = ({ audacity, nation } = sideOf(position, side)): number => 1 + 0.15 * (audacity[nation] ?? 0);
  const lead = ours * boldness() - enemy * boldness(sideOf(position, enemyOf(position, side)));
  const byFighting = logistic(lead / (TELLING_LEAD * Math.max(1, (own.length + theirs.length) / 2)));
  const { duel } = position.battle;
  if (duel === 'meeting' || own.length === 0 || theirs.length === 0) return byFighting;
  if (!duel && !position.sides.some(({ id }) => isWinning(position, id))) return byFighting;
  const isAhead = duel ? !sideOf(position, side).attacker : isWinning(position, side);
  const escapes = logistic(isAhead ? getaway(position, own, theirs) : getaway(position, theirs, own));
  return escapes * Number(isAhead) + (1 - escapes) * byFighting;
}
