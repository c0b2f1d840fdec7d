import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blocksAt, isFleet, joined, NOBODY } from '../../model/blocks.js';
import type { Block, Company } from '../../model/pieces.js';
import { atSea } from '../../model/places.js';
import { orderOf } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';
import type { Context, Game, State } from '../builders.js';
import { score } from '../objectives/victory.js';
import { attackSchema, rollAttack } from './shore-attack.js';

const parts = defineRule({
  sections: ['22.4', '23.2'],
  actions: {
    /** Rolls for the Channel crossing. */
    cross: {},
  },
  events: {
    /** The Channel crossing was tried; the British see the bare dice. */
    crossingRolled: {
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether it succeeded. */
      success: z.boolean(),
      /** How the roll was read; for the Allies only. */
      attack: attackSchema.optional(),
    },
    /** The invasion barges put out, were destroyed or were given up. */
    bargesChanged: {
      /** What has become of them. */
      barges: z.enum(['channel', 'destroyed', 'withdrawn']),
    },
  },
  refusals: {
    /** The crossing needs an Allied fleet off Boulogne, and the barges still waiting. */
    CANNOT_CROSS: {},
  },
  rolls: {
    /** The roll for the Channel crossing. */
    crossing: {},
  },
  outcomes: {
    /** The Allies succeed in a second crossing roll. */
    landing: { rule: '23.2' },
  },
});

/** Whether the army still waits to cross. Russian resolve calls it away for good. */
export function isArmyWaiting({
  state,
  pack,
}: {
  readonly state: Pick<State, 'settled' | 'barges'>;
  readonly pack: Pack;
}): boolean {
  const isCalledAway = state.settled.some(({ id, success }) => success && orderOf(pack, id).task.kind === 'alliance');
  return (state.barges === 'boulogne' || state.barges === 'channel') && !isCalledAway;
}

/** The Allied blocks off Boulogne, if there is still an army to cover. */
export const offBoulogne = (context: Context): Block[] =>
  isArmyWaiting(context) ? blocksAt(context.state, 'allied', atSea(context.pack.sites.channel.hex)) : [];

/** The dice of an attempt to cover the barges. */
export const CROSSING_DICE = 2;

/** All the fleets there roll as one. The first success launches the barges, and the second wins the game (23.2). */
export function cross(game: Game): void {
  const fleet = offBoulogne(game).filter(isFleet).reduce<Company>(joined, NOBODY);
  const { defence } = game.pack.sites.channel;
  const { roll, bare, success, attack } = rollAttack(game, { id: 'crossing' }, 'allied', fleet, CROSSING_DICE, defence);
  const event = { type: 'crossingRolled', rule: '22.4', roll, success } as const;
  game.tell('allied', { ...event, attack }, { ...event, roll: bare });
  if (!success) return;
  if (game.state.barges === 'channel') {
    game.end({ id: 'landing', winner: 'allied', scores: score(game).scores });
    return;
  }
  game.edit().barges = 'channel';
  game.emit({ type: 'bargesChanged', rule: '22.4', barges: 'channel' });
}

/** The Cross-Channel invasion, which wins the game outright. */
export const channel = parts.with();
