import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { orderId, portId } from '../../model/ids.js';
import { turnSchema } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { orderOf } from '../../pack/components.js';
import type { Context, Game } from '../builders.js';

const parts = defineRule({
  sections: ['5.11', '5.10'],
  events: {
    /** An Admiralty event came into play. */
    orderDrawn: {
      /** The event; null for the Allies while it is face down. */
      order: orderId.nullable(),
      /** The turn in which it is judged. */
      due: turnSchema,
    },
    /** An Admiralty event was shown. */
    orderShown: {
      rule: '5.10',
      /** The Admiralty event (5.10). */
      order: orderId,
    },
    /** An Admiralty event succeeded or failed. */
    orderSettled: {
      rule: '5.10',
      /** The Admiralty event (5.10). */
      order: orderId,
      /** Whether the British fulfilled it. */
      success: z.boolean(),
    },
    /** Diplomacy or rockets were rolled for. */
    orderRolled: {
      rule: '5.10',
      /** The Admiralty event (5.10). */
      order: orderId,
      /** Algiers, or the port that was bombarded. */
      port: portId,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether it succeeded. */
      success: z.boolean(),
    },
  },
  rolls: {
    /** The draw of an Admiralty event. */
    admiraltyEvent: {},
  },
  messages: {
    /** An Admiralty event in the cup. */
    orderChit: {
      /** The Admiralty event (5.10). */
      order: orderId,
    },
  },
});

/** The index of an event among those in play; -1 if it is not. */
export const orderIndex = ({ state }: Context, id: string): number =>
  state.orders.findIndex((order) => order.id === id);

/** Puts an event on the turn track, some turns ahead. */
export function issueOrder(game: Game, id: string, shown: boolean): void {
  const due = dateOf(game) + game.pack.admiralty.delay;
  const event = { type: 'orderDrawn', rule: '5.11', order: id, due } as const;
  game.edit('orders').push({ id, due, shown, met: false });
  if (shown) game.emit(event);
  else game.tell('british', event, { ...event, order: null });
}

/** The British draw an event from those that have not been in play (5.11). */
export function drawOrder(game: Game): void {
  const used = [...game.state.orders, ...game.state.settled].map(({ id }) => id);
  const cup = game.pack.admiralty.list.filter(({ id, inCup }) => inCup && !used.includes(id)).map(({ id }) => id);
  if (cup.length > 0) issueOrder(game, game.draw({ id: 'admiraltyEvent' }, cup), false);
}

/** Turns an event face up. */
export function showOrder(game: Game, id: string): void {
  if (game.state.orders[orderIndex(game, id)]?.shown !== false) return;
  game.edit('orders', orderIndex(game, id)).shown = true;
  game.emit({ type: 'orderShown', rule: '5.10', order: id, reveals: true });
}

/** Takes an event out of play. One that failed scores for the Allies. */
export function settleOrder(game: Game, id: string, success: boolean): void {
  showOrder(game, id);
  game.edit().orders = game.state.orders.filter((order) => order.id !== id);
  game.edit('settled').push({ id, success });
  game.emit({ type: 'orderSettled', rule: '5.10', order: id, success });
}

/** Notes that an Expedition has landed overseas, for any event that asked for one there. */
export function meetOrder(game: Game, landfall: string): void {
  for (const [index, { id }] of game.state.orders.entries()) {
    const { task } = orderOf(game.pack, id);
    if (task.kind === 'crossing' && task.landfall === landfall) game.edit('orders', index).met = true;
  }
}

/** An Admiralty event lies on the turn track, face down, until it is shown and settled. */
export const orders = parts.with();
