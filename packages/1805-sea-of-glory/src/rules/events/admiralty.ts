import { defineRule } from '@age-of-sail/core/authoring';
import { blocksAt } from '../../model/blocks.js';
import { orderId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { atSea, offPort } from '../../model/places.js';
import { isSound } from '../../model/ships.js';
import { dateOf } from '../../pack/calendar.js';
import { orderOf } from '../../pack/components.js';
import { conquer, takePort } from '../ashore/conquest.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { releaseEscort } from '../blocks/losses.js';
import { type Context, type Game, procedure } from '../builders.js';
import { orderIndex, settleOrder, showOrder } from '../objectives/orders.js';
import { raiseTension } from '../objectives/united-states.js';

const parts = defineRule({
  sections: ['5.10'],
  frames: {
    /** An event is judged at the end of the turn in which it is due (5.10). */
    judgeOrder: {
      /** The Admiralty event (5.10). */
      order: orderId,
    },
  },
});

/** Shows the events that fall due this turn. The Leopard affair takes effect at once (5.10). */
export function showDueOrders(game: Game): void {
  for (const { id } of game.state.orders.filter(({ due }) => due <= dateOf(game))) {
    game.readSecret('british');
    showOrder(game, id);
    if (orderOf(game.pack, id).task.kind !== 'incident') continue;
    settleOrder(game, id, false);
    raiseTension(game);
  }
}

function expeditionFor({ state, pack }: Context, id: string): Block | undefined {
  const { task } = orderOf(pack, id);
  if (task.kind !== 'garrison' && task.kind !== 'alliance') return undefined;
  return blocksAt(state, 'british', offPort(task.port, 'inshore')).find(({ kind }) => kind === 'expedition');
}

/** Whether the British could show now that an event is fulfilled. */
export function isFulfilled(context: Context, id: string): boolean {
  const { state, pack } = context;
  const order = state.orders[orderIndex(context, id)];
  if (!order) return false;
  const { task } = orderOf(pack, id);
  if (task.kind !== 'escort') return order.met || expeditionFor(context, id) !== undefined;
  return blocksAt(state, 'british', atSea(task.hex)).some(({ ships }) => ships.filter(isSound).length >= task.ships);
}

/** Settles a fulfilled event. An Expedition that did the work goes back to Start (7.2). */
export function fulfil(game: Game, id: string): void {
  const expedition = expeditionFor(game, id);
  settleOrder(game, id, true);
  if (expedition) releaseEscort(game, expedition, true, '7.2');
}

/** Admiralty events are orders that the British must carry out in time. */
export const admiralty = parts.with(
  procedure('judgeOrder', {
    place: { ...OUTSIDE_ACTIVATION, before: ['nextTurn'] },
    run(game, { order: id }) {
      if (orderIndex(game, id) < 0) return;
      game.readSecret('british');
      const { task } = orderOf(game.pack, id);
      if (task.kind === 'rockets') game.next({ kind: 'rockets', order: id });
      else if (isFulfilled(game, id)) fulfil(game, id);
      else {
        settleOrder(game, id, false);
        if (task.kind === 'barbary') takePort(game, game.pack.objectives.algiers.port, 'allied');
        // St Cyr takes Naples from the land (22.3.3).
        if (task.kind === 'garrison') conquer(game, task.port);
        if (task.kind === 'crossing' && task.tension) raiseTension(game);
      }
    },
  }),
);
