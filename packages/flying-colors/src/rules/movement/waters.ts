import { defineRule } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import type { Heading } from '../../model/compass.js';
import { gapBetween, type Hull } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { gapToEnemy, isEnemyShip, shipsNear } from '../../model/ships.js';
import { isRestricted } from '../command/out-of-command.js';
import { type Entry, entryFor } from '../sea/map-edge.js';

const parts = defineRule({
  sections: ['3.5.1', '3.8.3'],
  refusals: {
    /** She is out of command, and another way keeps her further from the enemy. */
    MUST_KEEP_AWAY: { ship: shipId },
  },
});

/** All that the rules of a step need to know. */
export interface Waters {
  readonly windTowards: Heading;
  readonly fullSail: boolean;
  readonly rowing: boolean;
  /** The movement points to be spent before each wear (4.8.2 d). */
  readonly wearAfter: number;
  /** The counters that she could come to touch. */
  readonly near: readonly Ship[];
  /** The enemies that she may not end next to (3.5.1). */
  readonly shunned: readonly Ship[];
  /** The enemies that a prize must run from (3.8.3). */
  readonly fled: readonly Ship[];
  /** Whether land or a closed edge could bar a step. */
  readonly confined: boolean;
  entry(hull: Hull): Entry;
}

const NOBODY: readonly Ship[] = [];

/** Whether a position is next to none of the enemies that she must shun (3.5.1). */
export const keepsOff = ({ shunned }: Waters, hull: Hull): boolean =>
  shunned.every((enemy) => gapBetween(hull, enemy) > 1);

/** The waters within `points` of movement of the active ship. */
export function watersOf(
  position: Position,
  ship: Ship,
  activation: Activation,
  wearAfter: number,
  points: number,
): Waters {
  const near = shipsNear(position, ship, points + 2);
  const isEnemy = (other: Ship): boolean => isEnemyShip(other, ship.side);
  const flees = ship.captured && activation.failedCheck;
  return {
    windTowards: position.windTowards,
    fullSail: ship.fullSail,
    rowing: activation.doneSoFar.includes('oars'),
    wearAfter,
    near,
    shunned: isRestricted(activation) ? near.filter(isEnemy) : NOBODY,
    fled: flees ? shipsNear(position, ship, gapToEnemy(position, ship) + 2 * points + 4).filter(isEnemy) : NOBODY,
    confined: position.battle.chart.areas.length > 0 || position.options.endOfTheWorld === true,
    entry: entryFor(position, [ship]),
  };
}

/** What surrounds a moving ship and binds her, gathered once for all the steps that are considered. */
export const waters = parts.with();
