// §18.0, §19.0 The end of the game.
import type { Outcome } from '@age-of-sail/core';
import { listOf } from '@age-of-sail/core/authoring';
import { partCompany } from '../maneuver/stacking.js';
import { nameOf } from '../refusals.js';
import { commandOf, editShip, playerOf, shipOf, shipsOf, sideOf } from '../sides.js';
import { otherSide, type Player, SIDES } from '../terms.js';
import type { Context, Game } from '../types.js';
import { DRAW_MARGIN, scoreOf } from './score.js';

function totals({ state, pack }: Context): readonly [number, number] {
  return [scoreOf(pack, state.ships, 0, state.sides[0]).total, scoreOf(pack, state.ships, 1, state.sides[1]).total];
}

/** §19.0 The result on points, however the action ended. */
export function onPoints(context: Context, ending: string, rule: string): Outcome<Player> {
  const { state } = context;
  const [first, second] = totals(context);
  const [high, low] = [Math.max(first, second), Math.min(first, second)];
  const leader = state.sides[first > second ? 0 : 1];
  const isDraw = high - low <= DRAW_MARGIN;
  const ships = state.ships.filter(({ side }) => state.sides[side] === leader).map(({ id }) => nameOf(context, id));
  const verdict = isDraw ? 'The game is drawn' : `${listOf(ships)} ${ships.length > 1 ? 'win' : 'wins'}`;
  return {
    winner: isDraw ? null : leader.player,
    reason: `${ending} ${verdict} on points, ${high} to ${low}.`,
    rule,
    scores: { [playerOf(state, 0)]: first, [playerOf(state, 1)]: second },
  };
}

/** §18.0 A captain who strikes of his own will loses, whatever the score. */
export function voluntaryStrike(context: Context, player: Player): Outcome<Player> {
  const { state, pack } = context;
  const side = sideOf(state, player);
  const ships = state.ships.map((ship) => (ship.side === side ? { ...ship, fate: ship.fate ?? 'struck' } : ship));
  const names = commandOf(state, player).map(({ id }) => nameOf(context, id));
  return {
    winner: playerOf(state, otherSide(side)),
    reason: `${listOf(names)} struck voluntarily.`,
    rule: '18.0',
    scores: onPoints({ state: { ...state, ships }, pack }, '', '18.0').scores,
  };
}

/** §18.0 Takes ships out of action. The game ends when a side has none left. */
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
  const names = listOf(ids.map((id) => nameOf(game, id)));
  game.end(onPoints(game, `${names} ${fate === 'struck' ? 'struck' : 'was captured'}.`, rule));
}
