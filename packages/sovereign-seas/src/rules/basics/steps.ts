import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { leaderId, shipId, squadronId } from '../../model/ids.js';
import { sideSchema } from '../../model/nations.js';
import { phaseSchema } from '../../model/position.js';
import { actionExtras, type Frame, type State } from '../builders.js';

const parts = defineRule({
  sections: ['4.0'],
  actions: {
    /** Ends a run of picks, or declines what is optional. */
    done: {
      extra: {
        /** The kind of decision that it answers. */
        question: z.string(),
      },
    },
    /** Places no more frigates, or moves no more squadrons, this year. */
    pass: { rule: '4.B', extra: { phase: phaseSchema } },
  },
  events: {
    /** A side has finished placing frigates or moving. */
    passed: {
      rule: '4.B',
      /** The side that has passed. */
      side: sideSchema,
    },
  },
  refusals: {
    /** The counter has been picked already. */
    ALREADY_CHOSEN: {
      rule: '5.3',
      leader: leaderId.optional(),
      ship: shipId.optional(),
      squadron: squadronId.optional(),
    },
    /** Another counter must be placed before this one. */
    OUT_OF_ORDER: { ship: shipId.optional(), squadron: squadronId.optional() },
  },
});

/** Whether the next frame is of one of these kinds. */
export const isAtStep = ({ agenda }: State, ...kinds: readonly Frame['kind'][]): boolean =>
  kinds.some((kind) => agenda.at(-1)?.kind === kind);

/** Whether the year is between its first move and the end of its scoring (4.B to 4.D). */
export const isCampaigning = ({ phase }: State): boolean =>
  phase === 'movement' || phase === 'combat' || phase === 'scoring';

/** What every phase shares. Each step schedules the next, so the agenda holds one frame, or two while a squadron moves. */
export const steps = parts.with(
  actionExtras('done', ({ player }, { pending }) => ({
    question: pending.find((decision) => decision.player === player)?.kind ?? 'none',
  })),
  actionExtras('pass', (_action, { phase }) => ({ phase })),
);
