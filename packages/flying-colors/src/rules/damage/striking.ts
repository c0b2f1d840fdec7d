import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import { hasEffect } from '../../model/card-events.js';
import { commandersPresent, qualityAboard, seniorQuality } from '../../model/commanders.js';
import { gapBetween } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery, isDismasted, isInAction, isVulnerable, shipOf, shipsNear, towMatesOf } from '../../model/ships.js';
import { shipAudacity } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { check } from '../basics/dice.js';
import { editShip } from '../basics/ships.js';
import { modifier, procedure } from '../builders.js';
import { changeSail } from '../sea/full-sail.js';
import { noteLoss } from '../victory/break-checks.js';
import { checkAfloat } from './sinking.js';

const parts = defineRule({
  sections: ['3.7.11'],
  options: {
    /**
     * A strike check subtracts the quality of the commander aboard. Without this, it is that of the side's senior
     * commander on the map.
     */
    strikeUsesCommanderAboard: { rule: '3.7.11', byDefault: true },
  },
  frames: {
    /** The strike check. */
    strikeRoll: { ship: shipId, on: wholeSchema(2, 6) },
    /** She strikes, unless a card keeps her colours flying. */
    strike: { ship: shipId },
  },
  events: {
    /** A ship struck her colours. */
    struck: { ship: shipId },
  },
  rolls: {
    /** A ship's strike check. */
    strike: { ship: shipId },
  },
});

const THREAT_RANGE = 5;

/** Whether she is dismasted, with an enemy within 5 hexes and no friend nearer. */
function isAtTheirMercy(position: Position, ship: Ship): boolean {
  if (!isDismasted(ship)) return false;
  const near = [...shipsNear(position, ship, THREAT_RANGE), ...towMatesOf(position, ship)].filter(isInAction);
  const gapTo = (friends: boolean): number =>
    Math.min(...near.filter(({ side }) => (side === ship.side) === friends).map((other) => gapBetween(ship, other)));
  return gapTo(false) <= THREAT_RANGE && gapTo(true) >= gapTo(false);
}

/** The modified roll on which she strikes, or `null` if she need not roll. */
export function strikesOn(position: Position, ship: Ship): number | null {
  if (!isInAction(ship) || ship.captured || isBattery(ship)) return null;
  const isHelpless = isAtTheirMercy(position, ship);
  return isVulnerable(ship) ? (isHelpless ? 2 : 4) : isHelpless ? 6 : null;
}

/** A ship that is near sinking, or dismasted and at the enemy's mercy, may strike her colours. */
export const striking = parts.with(
  procedure('strikeRoll', {
    validate: checkAfloat,
    run(game, frame) {
      const { state } = game;
      const ship = shipOf(state, frame.ship);
      const quality = state.options.strikeUsesCommanderAboard
        ? qualityAboard(state, ship.id)
        : seniorQuality(commandersPresent(state, ship.side));
      const modifiers = [modifier('audacity', -shipAudacity(state, ship)), modifier('commandQuality', -quality)];
      if (!check(game, ship, { id: 'strike', rule: '3.7.11', modifiers, atLeast: frame.on })) return;
      openWindow(game, 'strike', [ship.id]);
      game.next({ kind: 'strike', ship: ship.id });
    },
  }),
  procedure('strike', {
    validate: checkAfloat,
    run(game, { ship: id }) {
      const fightsOn = hasEffect(game.state, 'dontGiveUpTheShip', id);
      endEffects(game, 'roll');
      if (fightsOn) return;
      const ship = Object.assign(editShip(game, id), { struck: true, command: null });
      game.emit({ type: 'struck', rule: '3.7.11', ship: id });
      if (ship.fullSail) changeSail(game, id, false);
      noteLoss(game, ship);
    },
  }),
);
