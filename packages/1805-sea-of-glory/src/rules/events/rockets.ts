import { clamp, defineRule, idsOf, must } from '@age-of-sail/core/authoring';
import { blocksAt, harbourOf, harbourWith, isFleet } from '../../model/blocks.js';
import { orderId, portId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { offPort } from '../../model/places.js';
import { canFight } from '../../model/ships.js';
import { orderOf } from '../../pack/components.js';
import { isEuropean } from '../../pack/waters.js';
import { drawUnseen } from '../basics/secrecy.js';
import { done, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { setHarbour } from '../blocks/harbours.js';
import { type Context, decision, type Game } from '../builders.js';
import { settleOrder } from '../objectives/orders.js';

const parts = defineRule({
  sections: ['5.10'],
  frames: {
    /** Sir Sidney Smith fires his rockets into a port, and fails only if no fleet is Inshore at any. */
    rockets: {
      /** The Admiralty event (5.10). */
      order: orderId,
    },
  },
  decisions: {
    /** Into which port the rockets are fired. */
    rockets: {},
  },
  actions: {
    /** Fires Congreve's rockets into a port. */
    bombard: {
      /** The port. */
      port: portId,
    },
  },
  refusals: {
    /** The rockets need a British fleet Inshore at an Allied European port. */
    NOT_INSHORE: {},
    /** The rockets must be fired while a port is in range. */
    MUST_BOMBARD: {},
  },
  rolls: {
    /** The roll for the number of ships that the rockets wreck. */
    rockets: {},
    /** Which ship the rockets wreck. */
    burntShip: {},
  },
});

/** How many ships the rockets wreck, by the directive's table and the roll. */
export const wrecksOn = (table: readonly number[], total: number): number =>
  must(table[clamp(total, 1, table.length) - 1]);

function rocketTargets(context: Context): string[] {
  const { state } = context;
  return idsOf(context.pack.ports.list).filter(
    (port) =>
      state.holders[port] === 'allied' &&
      isEuropean(context, port) &&
      blocksAt(state, 'british', offPort(port, 'inshore')).some(isFleet),
  );
}

/** Wrecks some manned ships at random. In a major port they go straight into Ordinary, damaged. */
function burn(game: Game, port: string, count: number): void {
  const harbour = harbourOf(game.state, port);
  game.readSecret('allied');
  const hit = drawUnseen(game, { id: 'burntShip' }, idsOf(harbour.ships.filter(canFight)), count);
  if (hit.length === 0) return;
  const burnt = hit.map((id): Ship => ({ id, condition: 'wrecked' }));
  const ships = [...harbour.ships.filter(({ id }) => !hit.includes(id)), ...burnt];
  game.tell('allied', { type: 'shipsHit', rule: '5.10', side: 'allied', ships: burnt });
  setHarbour(game, port, harbourWith(harbour, { ships }));
}

/** Congreve's rockets. */
export const rockets = parts.with(
  decision('rockets', {
    asks: ['rockets'],
    takes: ['bombard', 'done'],
    place: { ...OUTSIDE_ACTIVATION, before: ['nextTurn'], once: true },
    validate({ state, pack }, { order }, report) {
      if (!(idsOf(state.orders).includes(order) && orderOf(pack, order).task.kind === 'rockets'))
        report([], 'needs that event in play');
    },
    ask: () => ({
      player: 'british',
      kind: 'rockets',
    }),
    offers(context, _frame, player) {
      const ports = rocketTargets(context);
      return ports.length > 0 ? ports.map((port) => ({ type: 'bombard', player, port })) : [done(player)];
    },
    refuse: (_context, _frame, { type }) => (type === 'bombard' ? 'NOT_INSHORE' : 'MUST_BOMBARD'),
    answer(game, { order }, action) {
      const { task } = orderOf(game.pack, order);
      if (action.type === 'bombard' && task.kind === 'rockets') {
        const roll = game.roll({ die: 'd6', id: 'rockets' });
        const count = wrecksOn(task.wrecks, roll.total);
        game.emit({ type: 'orderRolled', rule: '5.10', order, port: action.port, roll, success: count > 0 });
        burn(game, action.port, count);
      }
      settleOrder(game, order, action.type === 'bombard');
    },
  }),
);
