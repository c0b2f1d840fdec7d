import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { destinationSchema } from '../../model/terms.js';
import { siteOf } from '../../pack/components.js';
import type { Game } from '../builders.js';
import { offerDirective } from '../objectives/directives.js';
import { checkGoals } from '../objectives/goals.js';
import { siteIndex } from '../objectives/objective-chits.js';
import { attackSchema, rollAttack } from './shore-attack.js';

const parts = defineRule({
  sections: ['22.2'],
  actions: {
    /** Raids, or with fog pretends to. */
    raid: {
      /** The block. */
      block: blockId,
    },
  },
  events: {
    /** A raid was tried; the British see only the bare dice. */
    raidRolled: {
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether it succeeded; null for the British. */
      success: z.boolean().nullable(),
      /** How the roll was read; for the Allies only. */
      attack: attackSchema.optional(),
    },
  },
  rolls: {
    /** The roll for a raid. */
    raid: {
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
    },
  },
});

/** The dice of a raid: more from Inshore. */
export const raidDice = ({ place }: Block): number => (place.kind === 'zone' && place.station === 'inshore' ? 3 : 2);

/** Raids a site. Whatever comes of it, the British see the dice and a Raided? marker. */
export function raid(game: Game, block: Block, site: string): void {
  const { defence, area } = siteOf(game.pack, site);
  const { roll, bare, success, attack } = rollAttack(
    game,
    { id: 'raid', params: { site } },
    block.side,
    block,
    raidDice(block),
    defence,
  );
  const marked = game.edit('sites', siteIndex(game, site));
  marked.marker = 'hidden';
  marked.raided ||= success;
  const event = { type: 'raidRolled', rule: '22.2', site, roll, success } as const;
  game.tell('allied', { ...event, attack }, { ...event, roll: bare, success: null });
  offerDirective(game, success ? area : null);
  checkGoals(game);
}

/** An Allied block raids a site, and a marker hides the result. */
export const raids = parts.with();
