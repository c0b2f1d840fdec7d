import { defineRule, must, succeeds } from '@age-of-sail/core/authoring';
import { admiralId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { isOff, isOffStation } from '../../model/places.js';
import { admiralOf, orderOf } from '../../pack/components.js';
import type { Context, Game } from '../builders.js';
import { settleOrder, showOrder } from '../objectives/orders.js';
import { draftSpaniards } from '../supply/manpower.js';
import { takePort } from './conquest.js';

const parts = defineRule({
  sections: ['5.10'],
  actions: {
    /** Sends an admiral to treat with Algiers. */
    negotiate: {
      /** The admiral. */
      admiral: admiralId,
    },
  },
  refusals: {
    /** That needs the Barbary mission, and a force on station off Algiers. */
    NO_MISSION: {},
  },
  rolls: {
    /** An admiral's roll to win over the Dey. */
    negotiation: {
      /** The admiral. */
      admiral: admiralId,
    },
  },
});

/** The Barbary mission, if it is in play. */
export const barbaryMission = ({ state, pack }: Context): string | undefined =>
  state.orders.find(({ id }) => orderOf(pack, id).task.kind === 'barbary')?.id;

/** Algiers comes over to Britain, and Spain calls a draft (5.2.1). */
export function winAlgiers(game: Game): void {
  settleOrder(game, must(barbaryMission(game)), true);
  takePort(game, game.pack.objectives.algiers.port, 'british');
  draftSpaniards(game);
}

/** Whether a British block is on station off an Algiers that is still neutral. */
export const isOffAlgiers = ({ state, pack }: Context, { side, place }: Block): boolean =>
  side === 'british' &&
  isOff(place, pack.objectives.algiers.port) &&
  !isOffStation(place) &&
  !state.holders[pack.objectives.algiers.port];

/** An admiral treats with the Dey, who is the more impressed the more senior he is. */
export function negotiate(game: Game, admiral: string): void {
  const order = must(barbaryMission(game));
  const { task } = orderOf(game.pack, order);
  const needed = admiralOf(game.pack, admiral).seniority + (task.kind === 'barbary' ? task.margin : 0);
  showOrder(game, order);
  const roll = game.roll({ id: 'negotiation', params: { admiral }, die: 'd6', count: 2, atLeast: needed });
  const success = succeeds(roll);
  game.emit({ type: 'orderRolled', rule: '5.10', order, port: game.pack.objectives.algiers.port, roll, success });
  if (success) winAlgiers(game);
}

/** The Mission to the Barbary Coast wins Algiers, by diplomacy or by force. */
export const barbary = parts.with();
