// Whether to grapple and to board. A failed attack costs one marine, so the side that attacks first has much the best of it.

import { clamp } from '@age-of-sail/core/authoring';
import { admiralOf, admiralQuality, qualityAboard } from '../model/commanders.js';
import { gapBetween } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { isBattery, isImmobile, shipsNear } from '../model/ships.js';
import { audacityOf, enemyOf, shipAudacity } from '../model/sides.js';
import type { Pack } from '../pack/schema.js';
import { hasGuns } from '../rules/gunnery/targets.js';
import { favoursAttackers, mayBoard, meleeDice, meleeStrength } from '../rules/melee/strength.js';
import { isHelpless } from '../rules/movement/evasion.js';
import { prizeWorth, stakeIn } from './worth.js';

/** The chance that the attack wins, by its dice less the defence's, from -3 (3.8.1). */
const CARRIES = [0.005, 0.02, 0.12, 0.45, 0.835, 0.95, 0.987];
/** What it costs to lie grappled for each enemy that can come and rake her, beyond the friends at hand. */
const SITTING_DUCK = 1.5;
/** A ship within this many hexes can lay another aboard in one move. */
const AT_HAND = 5;

const chanceOf = (atLeast: number): number => clamp((10 - atLeast) / 10, 0, 1);

/** The chance that one ship carries another, after losing some marines. */
function chanceToCarry(position: Position, ship: Ship, target: Ship, lost = 0, lostByTarget = 0): number {
  if (!mayBoard(position, ship, target)) return 0;
  const [attack, defence] = [meleeStrength(position, ship) - lost, meleeStrength(position, target) - lostByTarget];
  const dice = meleeDice(Math.max(1, attack), Math.max(1, defence), favoursAttackers([ship], target));
  return CARRIES[dice.attack - dice.defence + 3] ?? 0;
}

const leadership = (position: Position, side: string): number =>
  admiralOf(position, side) ? admiralQuality(position, side) : audacityOf(position, side);

/** Roughly the chance that a side wins the next initiative (3.4). */
export const chanceOfInitiative = (position: Position, side: string): number =>
  clamp(0.5 + 0.09 * (leadership(position, side) - leadership(position, enemyOf(position, side))), 0, 1);

/** What it is worth to be grappled with an enemy when the turn ends: this turn's melee, and the next one's. */
export function meleeWorth(position: Position, ship: Ship, enemy: Ship): number {
  const [gain, loss] = [prizeWorth(position, enemy), prizeWorth(position, ship)];
  const isFirst = position.initiative === ship.side;
  const theirs = chanceToCarry(position, enemy, ship);
  // Whoever has the initiative attacks, and a ship that is attacked does not attack back (3.8.1).
  const attacks = isFirst ? mayBoard(position, ship, enemy) : theirs < 0.1;
  const now = attacks ? chanceToCarry(position, ship, enemy) : theirs;
  const [lost, lostByEnemy] = attacks ? [1, 0] : [0, 1];
  const first = chanceOfInitiative(position, ship.side);
  const later =
    first * gain * chanceToCarry(position, ship, enemy, lost, lostByEnemy) -
    (1 - first) * loss * chanceToCarry(position, enemy, ship, lostByEnemy, lost);
  return now * (attacks ? gain : -loss) + (1 - now) * later;
}

/** By how many the enemy's free ships near another outnumber hers. */
function oddsAgainst(position: Position, ship: Ship, enemy: Ship): number {
  let count = 0;
  for (const other of shipsNear(position, enemy, AT_HAND)) {
    if (other.id !== ship.id && hasGuns(other) && !isImmobile(position, other))
      count += other.side === ship.side ? -1 : 1;
  }
  return count;
}

/** A ship that has struck cannot be rescued and a prize can, so she is left alone while her friends are at hand. */
function possessionWorth(position: Position, enemy: Ship): number {
  const canRetake = (other: Ship): boolean =>
    other.side === enemy.side &&
    hasGuns(other) &&
    !isImmobile(position, other) &&
    gapBetween(other, enemy) <= AT_HAND + 2;
  const stake = stakeIn(position, enemy);
  const isSafe = position.turn === position.battle.turns || !position.ships.some(canRetake);
  return stake / 2 + (isSafe ? enemy.counter.points / 4 : -1);
}

/** What an attempt to grapple is worth. Fire spreads to a ship that is grappled, and takes her with it (3.7.11). */
export function grappleWorth(position: Position, pack: Pack, ship: Ship, enemy: Ship): number {
  if (!mayBoard(position, ship, enemy) || isBattery(enemy) || enemy.onFire) return 0;
  if (enemy.struck) return possessionWorth(position, enemy);
  const { grappling, evasion } = pack;
  const audacity = shipAudacity(position, ship);
  const isStill = isHelpless(position, enemy);
  const skill = shipAudacity(position, enemy) + qualityAboard(position, enemy.id) - audacity;
  const evades = chanceOf(evasion.succeedsOn - skill - Math.floor(enemy.riggingHits / 3) * evasion.perThreeRiggingHits);
  const bonus = (isStill ? grappling.helplessTarget : 0) + (ship.fullSail || enemy.fullSail ? grappling.fullSail : 0);
  const holds = chanceOf(grappling.succeedsOn - audacity - qualityAboard(position, ship.id) - bonus);
  const exposure = SITTING_DUCK * Math.max(0, 1 + oddsAgainst(position, ship, enemy));
  return holds * (isStill ? 1 : 1 - evades) * (meleeWorth(position, ship, enemy) - exposure);
}
