import type { OptionChoices } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The optional rules. */
export const options = {
  bidding: {
    title: 'Bid victory points for sides',
    rule: '19.0',
    settings: z.strictObject({ method: z.enum(['sealed', 'open']).default('sealed') }),
  },
  fractionalRelativity: {
    title: 'Fractional relativity',
    rule: '21.1',
    excludes: ['zeroRelativity'],
    because: 'each is a different way to find base movement',
  },
  zeroRelativity: { title: 'Zero relativity', rule: '21.2' },
  combinedRatings: { title: "Handicaps from each side's combined ratings", rule: '21.3' },
} as const;

/** What `createGame` takes as `options`. */
export type Options = OptionChoices<typeof options>;
