import type { Catalogue } from '@age-of-sail/core';

/** The English for admirals. */
export const admirals: Catalogue = {
  // Replacement
  'event.admiralReplaced': '{by} replaces {admiral}.',
  'event.admiralLost': '{admiral} is {fate, select, killed {killed} captured {captured} other {lost}}.',
};
