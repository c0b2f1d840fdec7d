import { ofType } from '@age-of-sail/core/authoring';
import { deal } from '../cards/deck.js';
import { loadOffers, placeLoad } from '../gunnery/reloading.js';
import { refusal, refuseShip } from '../refusals.js';
import { commandOf, editShip } from '../sides.js';
import { type Player, sailSchema } from '../terms.js';
import type { Order, State } from '../types.js';
import { sealed } from '../types.js';

type Choice = Order<'setSail' | 'load'>;

function choicesLeft(state: State, player: Player, picks: readonly Choice[]): Choice[] {
  const ships = commandOf(state, player);
  const sails = ships
    .filter(({ id }) => !picks.some((pick) => pick.type === 'setSail' && pick.ship === id))
    .flatMap(({ id }) => sailSchema.options.map((sail) => ({ type: 'setSail', player, ship: id, sail }) as const));
  return [...sails, ...loadOffers(ships, player, picks)];
}

/** §2.0 Both captains secretly choose their sail and their four loads, and are then dealt their cards. */
export const clearForAction = sealed('clearForAction', {
  takes: ['setSail', 'load'],
  ask: ({ state }, _frame, player, picks) =>
    choicesLeft(state, player, picks).length > 0
      ? { kind: 'setup', rule: '2.0', prompt: 'Choose your sail and the shot for each section.' }
      : null,
  offers: ({ state }, _frame, player, picks) => choicesLeft(state, player, picks),
  refuse: (context, _frame, action) =>
    refuseShip(context, action, '2.0') ?? refusal('ALREADY_CHOSEN', '2.0', 'You have made that choice already.'),
  resolve(game, _frame, picksOf) {
    const picks = game.state.players.flatMap(picksOf);
    for (const { id } of game.state.ships) {
      const own = picks.filter((pick) => pick.ship === id);
      for (const { sail } of ofType(own, 'setSail')) {
        editShip(game, id).sail = sail;
        game.emit({ type: 'sailSet', rule: '2.0', ship: id, sail, reveals: true });
      }
      placeLoad(game, id, own, null);
    }
    deal(game);
  },
});
