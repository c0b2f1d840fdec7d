import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { type Action, actionExtras, type View } from '../builders.js';

/** The kind of decision that an action answers. */
const question = z.string();

const parts = defineRule({
  sections: ['1.7.4', '5.0'],
  actions: {
    /** Ends crew assignment, fire declaration or melee support. */
    done: { rule: '5.0', extra: { question } },
    /** Declines whatever is on offer. */
    pass: { extra: { question } },
  },
  refusals: {
    /** That choice has been made, and cannot be taken back. */
    ALREADY_CHOSEN: {
      rule: '2.0',
      /** What was chosen. */
      what: z.enum(['setUp', 'task', 'load', 'sail']),
    },
  },
});

const questionFor = ({ player }: Action, { pending }: View): { question: string } => ({
  question: pending.find((decision) => decision.player === player)?.kind ?? 'none',
});

/** The answers that many questions share. What each means depends on the question. */
export const answers = parts.with(actionExtras('done', questionFor), actionExtras('pass', questionFor));
