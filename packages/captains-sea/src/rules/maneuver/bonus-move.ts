import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { captainOf, initiativeShipsLast, shipOf } from '../../model/look-ups.js';
import { isDismasted, isUnderWay, type Ship, strainSchema } from '../../model/ship.js';
import { shipId } from '../../model/terms.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { decision, type Game, modifier, procedure } from '../builders.js';
import { hitRigging } from '../damage/rigging.js';
import { inPhase } from '../places.js';
import { moveShips } from './move.js';
import { commitToStrain } from './plot.js';

const parts = defineRule({
  sections: ['16.0'],
  frames: { volunteer: { ship: shipId }, bonusMove: { step: z.enum(['move', 'roll']) } },
  decisions: {
    /** Whether a ship that has not strained makes the bonus move. */
    bonusMove: { ship: shipId },
  },
  actions: {
    /** Volunteers for the bonus move with a Strain block. */
    strain: { ship: shipId, strain: strainSchema },
  },
  events: {
    /** A ship will not make the bonus move. */
    bonusMoveDeclined: { ship: shipId },
  },
  rolls: {
    /** The roll for her rigging after the bonus move. */
    strain: { ship: shipId },
  },
  modifiers: {
    /** The crew point at Sailing. */
    sailingCrew: {},
    /** The number on her Strain block. */
    strainBlock: {},
  },
});

/** The modified die with which her rigging holds. */
export const TO_HOLD = 6;

const canMove = (ship: Ship): boolean => isUnderWay(ship) && !ship.irons;
const mayVolunteer = (ship: Ship): boolean => !ship.strain && canMove(ship) && !isDismasted(ship);
const blockOf = (ship: Ship): number => ship.strain?.block ?? 0;

/** Both declare, the initiative player last, before either moves or rolls. */
export function beginBonusMove(game: Game): void {
  for (const { id } of initiativeShipsLast(game.state).filter(mayVolunteer)) game.next({ kind: 'volunteer', ship: id });
  game.next({ kind: 'bonusMove', step: 'move' });
}

/** A failed roll costs as many rigging hits as the number on the block. */
export const strainRoll: RollRules = {
  rule: '16.0',
  place: inPhase('bonusMove', 'phase'),
  isShared: true,
  hasCause: (_state, ship) => ship.strain !== null,
  result(game, thrown) {
    for (const { ship, successes } of thrown) {
      if (successes === 0) hitRigging(game, ship.id, blockOf(ship), '16.0');
      editShip(game, ship.id).strain = null;
    }
  },
};

/** A ship may gain a square at the risk of her rigging. */
export const bonusMove = parts.with(
  // A ship that has not strained may choose to now, unless she is dismasted.
  decision('volunteer', {
    asks: ['bonusMove'],
    takes: ['strain', 'pass'],
    place: inPhase('bonusMove', 'volunteer', 'bonusMove'),
    ask({ state }, { ship }) {
      if (!mayVolunteer(shipOf(state, ship))) return null;
      // Secret for the sake of the block: that she strains is announced.
      return { player: captainOf(state, ship), kind: 'bonusMove', params: { ship }, secret: true };
    },
    offers: (_context, { ship }, player) => [
      { type: 'pass', player },
      { type: 'strain', player, ship, strain: 1 },
      { type: 'strain', player, ship, strain: 2 },
    ],
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '16.0'),
    answer(game, { ship }, action) {
      if (action.type === 'strain') commitToStrain(game, action, action.strain, '16.0');
      else game.emit({ type: 'bonusMoveDeclined', rule: '16.0', ship });
    },
  }),
  // The blocks are shown and the ships move. Then each rolls for her rigging.
  procedure('bonusMove', {
    place: inPhase('bonusMove', 'phase'),
    run(game, { step }) {
      const straining = game.state.ships.filter((ship) => ship.strain && canMove(ship));
      if (straining.length === 0) return;
      if (step === 'move') {
        for (const { id, strain } of straining) {
          const block = strain?.block ?? null;
          editShip(game, id).strain = { block, faceUp: true };
          game.emit({ type: 'strained', rule: '16.0', ship: id, block, reveals: true });
        }
        moveShips(game, idsOf(straining));
        return game.next({ kind: 'bonusMove', step: 'roll' });
      }
      const throws = straining.map((ship) => {
        const modifiers = [
          forQuality(ship),
          modifier('sailingCrew', ship.tasks.sailing),
          modifier('strainBlock', blockOf(ship)),
        ];
        return throwOf(ship, 1, modifiers, TO_HOLD);
      });
      scheduleRoll(game, 'strain', throws);
    },
  }),
);
