import { defineRule, type Editable, must } from '@age-of-sail/core/authoring';
import { captainOf } from '../../model/look-ups.js';
import { copyOf, inAction, type Ship } from '../../model/ship.js';
import { type Player, shipId } from '../../model/terms.js';
import type { Cause, Context, Game } from '../builders.js';

const parts = defineRule({
  sections: ['3.0', '21.0'],
  refusals: {
    /** No ship of that id is in action. */
    UNKNOWN_SHIP: { ship: shipId },
    /** The ship belongs to the other side. */
    NOT_YOUR_SHIP: { ship: shipId },
    /** The present question is not about that ship. */
    WRONG_SHIP: {
      ship: shipId,
      /** The ship that it is about, if it is about just one. */
      asked: shipId.optional(),
    },
  },
});

/** A ship's display, for writing until she is next edited. */
export function editShip(game: Game, id: string): Editable<Ship> {
  const ships = game.edit('ships');
  const place = ships.findIndex((ship) => ship.id === id);
  const copy = copyOf(must(ships[place]));
  ships[place] = copy;
  return copy;
}

/** Why an order cannot be given to that ship, if she is not the player's own. */
export function refuseShip({ state }: Context, action: { player: Player; ship: string }, rule: string): Cause | null {
  if (!state.ships.some((ship) => ship.id === action.ship && inAction(ship))) return { code: 'UNKNOWN_SHIP', rule };
  return captainOf(state, action.ship) === action.player ? null : { code: 'NOT_YOUR_SHIP', rule };
}

/** Why an action is refused, if it names a ship other than the one that the question is about. */
export const refuseOtherShip = (asked: string, action: object, rule: string): Cause | null =>
  'ship' in action && action.ship !== asked ? { code: 'WRONG_SHIP', rule, params: { asked } } : null;

/** Each captain gives orders to his own ships alone. */
export const command = parts.with();
