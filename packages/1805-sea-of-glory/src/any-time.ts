// What the rules allow at any time: lifting fog (§7.8), sinking a prize (§20.1), claiming an Admiralty event (§5.10).

import { memo } from '@age-of-sail/core/authoring';
import { harboursIn } from './blocks/blocks.js';
import { sink } from './blocks/losses.js';
import { removeBlock } from './blocks/placing.js';
import { fulfil, isFulfilled } from './happenings/admiralty.js';
import type { Pack } from './pack/schema.js';
import { refusal } from './refusals.js';
import type { State } from './state.js';
import { anyTime, type Order } from './types.js';

const portsWithPrizes = memo((pack: Pack) =>
  memo((harbours: State['harbours']) => harboursIn(pack, harbours).filter(([, { prizes }]) => prizes.length > 0)),
);

const CODES = { removeFog: 'NOT_FOG', scuttle: 'NOT_A_PRIZE', claim: 'ORDER_UNMET' } as const;

/** The actions that are offered beside the answers to any open question. */
export const atAnyTime = anyTime({
  takes: ['removeFog', 'scuttle', 'claim'],
  offers(context, player) {
    const { state } = context;
    const offers: Order<'removeFog' | 'scuttle' | 'claim'>[] = [];
    for (const block of state.blocks[player]) {
      if (block.kind === 'fog') offers.push({ type: 'removeFog', player, block: block.id });
      if (!state.battle) for (const ship of block.prizes) offers.push({ type: 'scuttle', player, ship });
    }
    if (state.battle) return offers;
    for (const [port, { prizes }] of portsWithPrizes(context.pack)(state.harbours)) {
      if (state.holders[port] === player) for (const ship of prizes) offers.push({ type: 'scuttle', player, ship });
    }
    if (player === 'british') {
      for (const { id } of state.orders)
        if (isFulfilled(context, id)) offers.push({ type: 'claim', player, order: id });
    }
    return offers;
  },
  refuse: (_context, { type }) => refusal(CODES[type]),
  answer(game, action) {
    if (action.type === 'removeFog') removeBlock(game, { side: action.player, id: action.block }, '7.8');
    else if (action.type === 'scuttle') sink(game, [action.ship], '20.1');
    else fulfil(game, action.order);
  },
});
