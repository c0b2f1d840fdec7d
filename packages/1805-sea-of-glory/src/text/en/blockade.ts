import type { Catalogue } from '@age-of-sail/core';

/** The English for blockades. */
export const blockade: Catalogue = {
  // Duty
  'refusal.BLOCKADE_DUTY': 'Too few undamaged ships would stay to watch the port.',

  // Masts
  'event.mastsCounted':
    'The count at {place} is {report}{hasOrdinary, select, true {, with {ordinary} In Ordinary} other {}}.',
};
