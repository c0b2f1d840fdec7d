import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { canBearFullSail, isBattery, isInAction } from '../../model/ships.js';
import { editShip } from '../basics/ships.js';
import type { Action, Game } from '../builders.js';

const parts = defineRule({
  sections: ['3.6.3'],
  actions: {
    /** Sets full sail, before the game or at the end of a move. */
    setFullSail: { ship: shipId },
    /** Takes in full sail at the end of a move. */
    takeInSail: { ship: shipId },
  },
  events: {
    /** A ship set or lost full sail. */
    sailChanged: {
      ship: shipId,
      /** Whether she is now under full sail. */
      full: z.boolean(),
    },
  },
  refusals: {
    /** She may not change sail now, or cannot bear full sail. */
    CANNOT_CHANGE_SAIL: { ship: shipId },
  },
  modifiers: {
    /** A ship is under full sail. */
    fullSail: {},
  },
});

/** Whether she has slipped her anchor in this activation, or is letting it go (3.6.19). */
const isWorkingAnchor = ({ activation }: Position, ship: Ship): boolean =>
  activation?.ship === ship.id && (activation.stage === 'anchoring' || activation.doneSoFar.includes('slipped'));

/** Whether she may set full sail: before the game, after her move, or by a card. */
export const maySetFullSail = (position: Position, ship: Ship): boolean =>
  !ship.fullSail &&
  canBearFullSail(ship) &&
  isInAction(ship) &&
  !(isBattery(ship) || ship.counter.oars || ship.anchor || ship.aground || isWorkingAnchor(position, ship)) &&
  !(ship.tows || ship.towedBy || ship.marks.includes('castOff'));

/** The change of sail that is open to a ship, if any. */
export const sailOffers = (position: Position, ship: Ship, player: string): Action<'setFullSail' | 'takeInSail'>[] =>
  ship.fullSail || maySetFullSail(position, ship)
    ? [{ type: ship.fullSail ? 'takeInSail' : 'setFullSail', player, ship: ship.id }]
    : [];

/** Sets or takes in full sail. */
export function changeSail(game: Game, ship: string, full: boolean): void {
  editShip(game, ship).fullSail = full;
  game.emit({ type: 'sailChanged', rule: '3.6.3', ship, full });
}

/** A sound ship may carry full sail, which is faster, and worse for turning and fighting. */
export const fullSail = parts.with();
