// §16.0 The bonus move.
import { idsOf } from '@age-of-sail/core/authoring';
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forQuality, modifier } from '../concepts/modifiers.js';
import { hitRigging } from '../damage/hits.js';
import { nameOf, refuseOtherShip } from '../refusals.js';
import { isDismasted, isUnderWay, type Ship } from '../ship.js';
import { captainOf, editShip, initiativeShipsLast, shipOf } from '../sides.js';
import type { Game } from '../types.js';
import { decision, procedure } from '../types.js';
import { moveShips } from './move.js';
import { commitToStrain } from './plot.js';

const TO_HOLD = 6;

const canMove = (ship: Ship): boolean => isUnderWay(ship) && !ship.irons;
const mayVolunteer = (ship: Ship): boolean => !ship.strain && canMove(ship) && !isDismasted(ship);
const blockOf = (ship: Ship): number => ship.strain?.block ?? 0;

/** Both declare, the initiative player last, before either moves or rolls. */
export function beginBonusMove(game: Game): void {
  for (const { id } of initiativeShipsLast(game.state).filter(mayVolunteer)) game.next({ kind: 'volunteer', ship: id });
  game.next({ kind: 'bonusMove', step: 'move' });
}

/** A ship that has not strained may choose to now, unless she is dismasted. */
export const volunteer = decision('volunteer', {
  takes: ['strain', 'pass'],
  ask(context, { ship: id }) {
    if (!mayVolunteer(shipOf(context.state, id))) return null;
    const prompt = `Will ${nameOf(context, id)} strain her rigging for a bonus move?`;
    // Secret for the sake of the block: that she strains is announced.
    return { player: captainOf(context.state, id), kind: 'bonusMove', rule: '16.0', prompt, secret: true };
  },
  offers: (_context, { ship }, player) => [
    { type: 'pass', player },
    { type: 'strain', player, ship, strain: 1 },
    { type: 'strain', player, ship, strain: 2 },
  ],
  refuse: (context, { ship }, action) => refuseOtherShip(context, ship, action, '16.0'),
  answer(game, { ship }, action) {
    if (action.type === 'strain') commitToStrain(game, action, action.strain, '16.0');
    else game.emit({ type: 'bonusMoveDeclined', rule: '16.0', ship });
  },
});

/** The blocks are shown and the ships move. Then each rolls for her rigging. */
export const bonusMove = procedure('bonusMove', (game, { step }) => {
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
      ...forQuality(ship),
      ...modifier('sailing crew', ship.tasks.sailing),
      ...modifier('Strain block', blockOf(ship)),
    ];
    return throwOf(ship, 1, modifiers, TO_HOLD);
  });
  roll(game, 'strain', throws);
});

/** A failed roll costs as many rigging hits as the number on the block. */
export const strainResult: RollResult = (game, thrown) => {
  for (const { ship, successes } of thrown) {
    if (successes === 0) hitRigging(game, ship.id, blockOf(ship), '16.0');
    editShip(game, ship.id).strain = null;
  }
};
