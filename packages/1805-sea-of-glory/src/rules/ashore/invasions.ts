import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { destinationSchema, sideSchema } from '../../model/terms.js';
import { siteOf } from '../../pack/components.js';
import { releaseEscort } from '../blocks/losses.js';
import type { Game } from '../builders.js';
import { siteIndex } from '../objectives/objective-chits.js';
import { showOrder } from '../objectives/orders.js';
import { barbaryMission, winAlgiers } from './barbary.js';
import { conquer } from './conquest.js';
import { attackSchema, rollAttack } from './shore-attack.js';

const parts = defineRule({
  sections: ['22.3'],
  actions: {
    /** Invades, or with fog pretends to. */
    invade: {
      /** The block. */
      block: blockId,
    },
  },
  events: {
    /** An invasion was tried; the enemy sees the bare dice. */
    invasionRolled: {
      /** Who invades. */
      side: sideSchema,
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether it succeeded. */
      success: z.boolean(),
      /** How the roll was read; for the invader only. */
      attack: attackSchema.optional(),
    },
  },
  refusals: {
    /** Only the Transport or an Expedition can invade. */
    NOT_A_CONVOY: {},
  },
  rolls: {
    /** The roll for an invasion. */
    invasion: {
      /** Who invades. */
      side: sideSchema,
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
    },
  },
});

/** The dice of an invasion. */
export const INVASION_DICE = 3;

/** Rolls an invasion. If it succeeds, the escort becomes a new fleet. */
export function invade(game: Game, block: Block, site: string): void {
  const { side } = block;
  const mission = side === 'british' ? barbaryMission(game) : undefined;
  if (mission) showOrder(game, mission);
  const label = { id: 'invasion', params: { side, site } } as const;
  const { roll, bare, success, attack } = rollAttack(
    game,
    label,
    side,
    block,
    INVASION_DICE,
    siteOf(game.pack, site).defence,
  );
  const event = { type: 'invasionRolled', rule: '22.3', side, site, roll, success } as const;
  game.tell(side, { ...event, attack }, { ...event, roll: bare });
  if (!success) return;
  releaseEscort(game, block, true, '22.3');
  if (side === 'allied') conquer(game, site);
  else {
    game.edit('sites', siteIndex(game, site)).invaded = true;
    winAlgiers(game);
  }
}

/** The Transport or an Expedition lands its troops. */
export const invasions = parts.with();
