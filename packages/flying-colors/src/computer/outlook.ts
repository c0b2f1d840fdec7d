import type { Hex } from '@age-of-sail/core';
import { bestOf, clamp } from '@age-of-sail/core/authoring';
import { admiralOf, commandersAboard, commandersPresent, commandRange, flagshipsOf } from '../model/commanders.js';
import { stepFrom } from '../model/compass.js';
import { gapBetween, type Hull } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import {
  gapToEnemy,
  hullLeft,
  isAfloat,
  isBattery,
  isEnemyShip,
  isImmobile,
  isInAction,
  isOnMap,
  isVulnerable,
  nearestOf,
  shipsNear,
} from '../model/ships.js';
import { enemyOf, isMeeker, seatOf, shipAudacity, sideOf } from '../model/sides.js';
import type { Pack } from '../pack/schema.js';
import type { View } from '../rules/builders.js';
import { LONGEST_RANGE } from '../rules/gunnery/bearings.js';
import { hasGuns, targetFault } from '../rules/gunnery/targets.js';
import { allowanceOf } from '../rules/movement/allowance.js';
import { onPoints, pointsOf } from '../rules/victory/points.js';
import { type Gunner, gunnerFor } from './gunner.js';

/** What a hit on a sole commander's ship costs, in hull hits, for each face of the die that would kill him. */
const CAUTION = 1.5;
/** How many times dearer that is while his side is winning. */
const WHEN_WINNING = 3;
/** The share of a battle after which a side that is not winning starts to risk him, and by which it risks all. */
const [PATIENT_UNTIL, DESPERATE_BY] = [0.3, 0.8];
/** A cautious ship watches enemies this far beyond gunshot, since they move before they fire. */
const LOOKOUT = 8;
/** In an action of up to this many ships, one ship's points can decide the day. */
const SMALL_ACTION = 12;
/** A side on the defence turns to fight an enemy that comes this near. */
const AT_BAY = 2;
/** The distances wanted by a cripple, by a side on the defence, and by the quarry in a chase. */
const SEA_ROOM = { cripple: 13, defence: 19, chase: 52 };
/** With this much hull left, a ship is a shot or two from giving points away. */
const SHAKY = 5;
const PLAIN = { doneSoFar: [], speedChange: 0 };

/** What a captain sees from his quarterdeck. */
export interface Outlook {
  readonly view: View;
  readonly pack: Pack;
  readonly ship: Ship;
  readonly gunner: Gunner;
  readonly others: readonly Ship[];
  readonly targets: readonly Ship[];
  readonly threats: readonly (readonly [Ship, Gunner])[];
  /** Friends that have moved, each with how far its command reaches on another heading. */
  readonly guides: readonly (readonly [Ship, number])[];
  readonly prizes: readonly Ship[];
  /** Where the enemy that she is after will be. */
  readonly quarry: Hull | null;
  /** Whether she is better off away from the enemy. */
  readonly flees: boolean;
  /** How far away she would then like to be. */
  readonly refuge: number;
  /** What each shot that hits her costs in risk to the whole fleet. */
  readonly caution: number;
  /** Under 4.1, the outermost enemies, if she could fall off the map by getting too far from one. */
  readonly tether: readonly Hex[];
}

/**
 * Card manoeuvres make an attack hard to press, and the side with lower audacity wins a tie (3.9.2). So in a small
 * action it waits to be attacked, until it is behind.
 */
export const standsOnDefence = (view: View, side: string): boolean =>
  view.options.maneuvers === true &&
  view.ships.length <= SMALL_ACTION &&
  !view.battle.duel &&
  view.battle.special.mustTakePrize !== side &&
  isMeeker(view, side) &&
  !view.ships.some((ship) => ship.side !== side && ship.anchor) &&
  pointsOf(view, side) >= pointsOf(view, enemyOf(view, side));

/** How much a side's last commander is to be spared. Late in a battle that is not won, there is less and less to lose. */
function stakeOf(view: View, side: string): number {
  if (onPoints(view).winner === seatOf(view, side)) return WHEN_WINNING;
  const elapsed = (view.turn - 1) / (view.battle.turns ?? Number.POSITIVE_INFINITY);
  return clamp((DESPERATE_BY - elapsed) / (DESPERATE_BY - PATIENT_UNTIL), 0, 1);
}

/** A fleet breaks with its last commander, and soon after a fine admiral (3.9.3), so his ship keeps back while others can fight. */
function cautionOf(view: View, ship: Ship): number {
  const [aboard] = commandersAboard(view, ship.id);
  if (!aboard) return 0;
  const audacity = shipAudacity(view, ship);
  const isLast = commandersPresent(view, ship.side).every((it) => it.ship === ship.id);
  const isMissed = admiralOf(view, ship.side)?.ship === ship.id && aboard.values.fit.quality > audacity + 1;
  const hasConsort = view.ships.some((it) => it.side === ship.side && it.id !== ship.id && !wantsAway(view, it));
  if (!hasConsort || !(isLast || isMissed)) return 0;
  return CAUTION * (audacity + 1) * (isLast ? stakeOf(view, ship.side) : 1);
}

/** Whether she is the quarry in a chase, or has little left to fight with. */
export const wantsAway = (view: View, ship: Ship): boolean =>
  !hasGuns(ship) ||
  (view.battle.duel === 'chase' && !sideOf(view, ship.side).attacker) ||
  (!view.battle.duel && (isVulnerable(ship) || (hullLeft(ship) <= SHAKY && standsOnDefence(view, ship.side))));

function quarryOf(view: View, pack: Pack, ship: Ship): Hull | null {
  const enemies = view.ships.filter((other) => other.side !== ship.side && isInAction(other));
  const worthy = enemies.filter((other) => !isBattery(other) && !other.captured && !targetFault(ship, other));
  const [enemy] = nearestOf(ship, worthy.length > 0 ? worthy : enemies);
  if (!enemy) return null;
  const speed = isImmobile(view, enemy) ? 0 : allowanceOf(view, pack, enemy, PLAIN).points;
  const lead = Math.round(speed * (enemy.activated ? 0.3 : 0.7));
  return { bow: stepFrom(enemy.bow, enemy.heading, lead), heading: enemy.heading, counter: enemy.counter };
}

const OUTWARDS: readonly ((hex: Hex) => number)[] = [
  ({ q }) => q,
  ({ q }) => -q,
  ({ q, r }) => q + 2 * r,
  ({ q, r }) => -q - 2 * r,
];

function tetherOf(view: View, ship: Ship): Hex[] {
  if (!view.options.endOfTheWorld || view.battle.duel === 'chase' || !isMeeker(view, ship.side)) return [];
  const bows = view.ships.filter((other) => other.side !== ship.side && isOnMap(other)).map(({ bow }) => bow);
  return OUTWARDS.flatMap((measure) => bestOf(bows, measure) ?? []);
}

/** Gathers what matters to a ship that has some movement left. */
export function outlookFor(view: View, pack: Pack, ship: Ship, points: number): Outlook {
  const flagships = flagshipsOf(view, ship.side);
  const caution = cautionOf(view, ship);
  const others = shipsNear(view, ship, LONGEST_RANGE + points + (caution > 0 ? LOOKOUT : 0));
  const isClose = (other: Ship): boolean => caution > 0 || gapBetween(ship, other) <= points + 5;
  const friends = others.filter(
    (other) => other.side === ship.side && other.activated && isInAction(other) && !isBattery(other),
  );
  const needsGuide = !flagships.includes(ship.id) && !view.battle.duel && !view.battle.special.alwaysInCommand;
  return {
    view,
    pack,
    ship,
    gunner: gunnerFor(view, pack, ship),
    others,
    targets: others.filter((other) => !targetFault(ship, other) && !other.captured),
    threats: others
      .filter((it) => it.side !== ship.side && hasGuns(it) && isClose(it))
      .map((it) => [it, gunnerFor(view, pack, it)]),
    guides: needsGuide ? friends.map((it) => [it, flagships.includes(it.id) ? commandRange(view, it.id) : 0]) : [],
    prizes: ship.captured
      ? []
      : others.filter((it) => it.side !== ship.side && it.struck && isAfloat(it) && isClose(it)),
    quarry: quarryOf(view, pack, ship),
    flees: wantsAway(view, ship) || (standsOnDefence(view, ship.side) && gapToEnemy(view, ship) > AT_BAY),
    refuge: SEA_ROOM[view.battle.duel === 'chase' ? 'chase' : standsOnDefence(view, ship.side) ? 'defence' : 'cripple'],
    caution,
    tether: tetherOf(view, ship),
  };
}

/** Whether an enemy that is yet to move could come under her guns this turn. */
export const expectsAttack = ({ ship, others }: Outlook): boolean =>
  others.some((other) => isEnemyShip(other, ship.side) && !other.activated && gapBetween(ship, other) <= 7);
