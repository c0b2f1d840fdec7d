import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { actionExtras, type View } from '../builders.js';

const extra = {
  /** The kind of decision that it answers. */
  question: z.string(),
};

const parts = defineRule({
  sections: ['3.5'],
  actions: {
    /** Declines what is offered: an activation, a shot, an evasion, a card or a bid. */
    pass: { extra },
    /** Closes a run of picks. */
    done: { rule: '3.3.4', extra },
  },
});

const questionIn = (_action: unknown, { pending }: View) => ({
  question: pending.find(({ kind }) => kind)?.kind ?? 'none',
});

/** The two answers that many questions share: to decline, and to close a run of picks. */
export const declining = parts.with(actionExtras('pass', questionIn), actionExtras('done', questionIn));
