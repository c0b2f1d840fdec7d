import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for admirals. */
export const admirals: Catalogue = {
  // Replacement
  'event.admiralReplaced': '{by}が{admiral}と交代した。',
  'event.admiralLost':
    '{admiral}は{fate, select, killed {戦死した} captured {捕虜となった} other {艦隊とともに失われた}}。',
};
