import { defineRule } from '@age-of-sail/core/authoring';
import { hasEffect } from '../../model/card-events.js';
import { type CardUse, IGNORING, SHIP_EVENTS } from '../../model/cards.js';
import { flagshipsOf } from '../../model/commanders.js';
import { BROADSIDES, type Broadside } from '../../model/compass.js';
import { gapBetween } from '../../model/hull.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import {
  isAfloat,
  isBattery,
  isDismasted,
  isEnemyShip,
  isInAction,
  isVulnerable,
  shipOf,
  shipsNear,
} from '../../model/ships.js';
import { sideOf } from '../../model/sides.js';
import type { Frame } from '../builders.js';
import { awaitsActivation } from '../command/activating.js';
import { isOutOfCommand } from '../command/out-of-command.js';
import { bearingOf, LONGEST_RANGE } from '../gunnery/bearings.js';
import { DOUBLE_SHOT_RANGE } from '../gunnery/broadside.js';
import { hasBalked, hasGuns, targetFault } from '../gunnery/targets.js';

const parts = defineRule({
  sections: ['4.8.2', '5.3'],
});

/** A use of a card, and the ship that it is played on. */
export interface Play {
  readonly use: CardUse;
  readonly ship: string | null;
}

type Window = Frame<'cardWindow'>;

const playsOn = (ship: Ship | null, ...uses: (CardUse | false)[]): Play[] =>
  uses.flatMap((use) => (use ? [{ use, ship: ship?.id ?? null }] : []));

/** The broadsides of a ship that bear on the mover, fired or not; those that have fired come first. */
export function broadsidesBearing(position: Position, ship: Ship, mover: Ship, near: readonly Ship[]): Broadside[] {
  if (!hasGuns(ship) || hasBalked(position, ship) || targetFault(ship, mover)) return [];
  const bearing = BROADSIDES.filter(
    (broadside) => typeof bearingOf(position, ship, mover, broadside, near) !== 'string',
  );
  return bearing.sort((a, b) => Number(ship.fired[b]) - Number(ship.fired[a]));
}

function inCommandPhase(position: Position, side: string): Play[] {
  const flagships = flagshipsOf(position, side);
  return ownShips(position, side)
    .filter((ship) => !isBattery(ship))
    .flatMap((ship) => playsOn(ship, flagships.includes(ship.id) ? 'repeaters' : 'actingCommodore'));
}

const afterCommands = (position: Position, side: string): Play[] =>
  position.ships
    .filter((ship) => isEnemyShip(ship, side) && !isBattery(ship) && ship.command !== null)
    .filter((ship) => !shipsNear(position, ship, 1).some((other) => isEnemyShip(other, ship.side)))
    .flatMap((ship) => playsOn(ship, 'miscommunication'));

/** Whether one of the events that name no moment would do anything for a ship. */
export function fitsShip(position: Position, use: (typeof SHIP_EVENTS)[number], ship: Ship): boolean {
  switch (use) {
    case 'carpentersMates':
      return ship.hullHits > 0;
    case 'riggingRepairs':
      return ship.riggingHits > 0 && !isDismasted(ship);
    case 'fireWhenReady':
    case 'masterGunner':
      return hasGuns(ship);
    case 'ordersFromTheAdmiral':
      return position.phase === 'activations' && isOutOfCommand(position, ship, isActing(position, ship));
  }
}

/** Whether she is the ship that her side's present orders are for. */
function isActing({ activation, orders }: Position, ship: Ship): boolean {
  return activation ? activation.ship === ship.id : orders?.side === ship.side && ship.activated;
}

const eventsFor = (position: Position, ship: Ship): Play[] =>
  playsOn(ship, ...SHIP_EVENTS.filter((use) => fitsShip(position, use, ship)));

function asShipActivates(position: Position, side: string, ship: Ship): Play[] {
  if (ship.side !== side || ship.struck) return playsOn(ship, !isBattery(ship) && 'localBreezes');
  return [...(isBattery(ship) ? [] : playsOn(ship, 'localBreezes', 'masterHelmsman')), ...eventsFor(position, ship)];
}

const ownShips = (position: Position, side: string): Ship[] =>
  position.ships.filter((ship) => ship.side === side && isInAction(ship));

/** 5.3: every event that needs no other moment. Without the card, her last ship will be out of command. */
const withLastCard = (position: Position, side: string): Play[] =>
  ownShips(position, side).flatMap((ship) => [
    ...eventsFor(position, ship),
    ...(awaitsActivation(position, ship)
      ? playsOn(ship, 'masterHelmsman', ship.command !== null && 'ordersFromTheAdmiral')
      : []),
  ]);

function beforeShot(position: Position, side: string, ship: Ship, target: Ship, rakes: boolean): Play[] {
  if (ship.side !== side) {
    const isInSmoke = target.fired.port || target.fired.starboard;
    return [
      ...playsOn(ship, 'fogOfWar', 'gunneryAccident', isInSmoke && 'denseSmoke'),
      ...playsOn(target, rakes && 'hardOver'),
    ];
  }
  // 4.8.2 h: one load to a broadside.
  const isEmpty = !hasEffect(position, 'chainShot', ship.id) && !hasEffect(position, 'doubleShot', ship.id);
  const isClose = gapBetween(ship, target) <= DOUBLE_SHOT_RANGE;
  const loads = [isEmpty && 'chainShot', isEmpty && isClose && 'doubleShot'] as const;
  return playsOn(ship, 'fireWhenReady', 'masterGunner', 'fireOnTheRoll', rakes && 'rakeBonus', ...loads);
}

function afterStep(position: Position, side: string, mover: Ship): Play[] {
  if (mover.side === side) return [];
  const near = shipsNear(position, mover, LONGEST_RANGE + 1);
  return near
    .filter((ship) => ship.side === side && broadsidesBearing(position, ship, mover, near).length > 0)
    .flatMap((ship) => playsOn(ship, 'fireAsSheBears'));
}

function aboutShip(position: Position, { moment, side, ships }: Window, ship: Ship, target: Ship | null): Play[] {
  const isOwn = ship.side === side;
  switch (moment) {
    case 'ship':
      return asShipActivates(position, side, ship);
    case 'step':
      return afterStep(position, side, ship);
    case 'shot':
    case 'rakingShot':
      return target ? beforeShot(position, side, ship, target, moment === 'rakingShot') : [];
    case 'melee':
      if (!isOwn) return playsOn(target, 'followMeWhoCan', 'repelBoarders');
      return ships.flatMap((id) => playsOn(shipOf(position, id), 'followMeWhoCan', 'grapeShot'));
    case 'hit':
      return playsOn(ship, !isOwn && 'criticalHit');
    case 'death':
      return playsOn(ship, !hasEffect(position, 'rerollDeath') && 'rerollDeath');
    default: {
      const own = {
        tack: 'excellenceAloft',
        evasion: 'hardOver',
        transfer: 'transferTheFlag',
        strike: 'dontGiveUpTheShip',
      } as const;
      return playsOn(ship, isOwn && moment in own && own[moment as keyof typeof own]);
    }
  }
}

/** What the side that is asked could play at a moment, if it held the card. */
export function playsAt(position: Position, window: Window): Play[] {
  const { moment, side, ships, target, about } = window;
  const hasCard = (id: string): boolean => sideOf(position, id).card !== null;
  switch (moment) {
    case 'commands':
      return inCommandPhase(position, side);
    case 'afterCommands':
      return afterCommands(position, side);
    case 'lastCard':
      return withLastCard(position, side);
    case 'status':
      return ownShips(position, side).flatMap((ship) =>
        playsOn(ship, isVulnerable(ship) && !ship.captured && ship.hullHits > 0 && 'carpentersMates'),
      );
    case 'reveal': {
      const isContested = position.sides.every(({ id }) => hasCard(id));
      return hasCard(side) ? playsOn(null, isContested && 'seizeInitiative', ...IGNORING) : [];
    }
    case 'command':
      return position.orders?.side === side
        ? playsOn(null, 'tackInSuccession', target !== null && 'closeRangeFire')
        : [];
    case 'break':
      return playsOn(null, about === side && 'blindEye');
    default: {
      const ship = ships[0] ? shipOf(position, ships[0]) : null;
      return ship && isAfloat(ship) ? aboutShip(position, window, ship, target ? shipOf(position, target) : null) : [];
    }
  }
}

/** Which events fit which moment. All of it is public: what a side holds is looked at elsewhere. */
export const moments = parts.with();
