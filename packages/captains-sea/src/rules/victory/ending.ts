import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { commandOf, playerOf, shipOf, shipsOf, sideOf } from '../../model/look-ups.js';
import { otherSide, type Player, SIDES, shipId } from '../../model/terms.js';
import { partCompany } from '../basics/close-action.js';
import { editShip } from '../basics/command.js';
import type { Context, Ending, Game } from '../builders.js';
import { onPoints, scoresOf } from './score.js';

const parts = defineRule({
  sections: ['18.0'],
  events: {
    /** A ship struck or was captured. */
    shipLost: {
      ship: shipId,
      /** Which. */
      fate: z.enum(['struck', 'captured']),
    },
  },
  outcomes: {
    /** A captain struck of his own will. */
    voluntaryStrike: {
      /** His ships that were still in action. */
      ships: z.array(shipId),
    },
  },
});

/** A captain who strikes of his own will loses, whatever the score. */
export function voluntaryStrike(context: Context, player: Player): Ending {
  const { state } = context;
  const side = sideOf(state, player);
  const ships = state.ships.map((ship) => (ship.side === side ? { ...ship, fate: ship.fate ?? 'struck' } : ship));
  return {
    id: 'voluntaryStrike',
    params: { ships: idsOf(commandOf(state, player)) },
    winner: playerOf(state, otherSide(side)),
    scores: scoresOf(context, ships),
  };
}

/** Takes ships out of action (18.0). The game ends when a side has none left. */
export function loseShips(game: Game, ids: readonly string[], fate: 'struck' | 'captured', rule: string): void {
  for (const id of ids) {
    const { closeAction, grapple } = shipOf(game.state, id);
    if (closeAction && grapple === 'grappled') editShip(game, closeAction.enemy).grapple = null;
    partCompany(game, id);
    Object.assign(editShip(game, id), { fate, grapple: null, plot: null, strain: null, activations: [] });
    game.emit({ type: 'shipLost', rule, ship: id, fate });
    game.next({ kind: 'handLimit', side: shipOf(game.state, id).side });
  }
  if (SIDES.every((side) => shipsOf(game.state, side).length > 0)) return;
  game.end(onPoints(game, fate, ids, rule));
}

/** The game ends when one side's ships have all struck or been captured. */
export const ending = parts.with();
