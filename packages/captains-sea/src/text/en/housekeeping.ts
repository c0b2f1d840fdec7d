import type { Catalogue } from '@age-of-sail/core';

/** The English for housekeeping. */
export const housekeeping: Catalogue = {
  'event.fireOut': "{ship}'s fire is put out.",
  'roll.fireFighting': "{ship}'s fire fighting",
  'event.repaired': '{ship} repairs a box of her {track}.',
  'roll.repair': "{ship}'s repair",
  'roll.ruinedSections': "{ship}'s morale check for ruined sections",
  'event.strikesIgnored': 'Both sides would strike, so neither does.',
  'roll.strike': "{ship}'s strike check",
  'prompt.changeSail': 'Will {ship} change to {sail} sail?',
  'action.setSail': '{ship}: set {sail} sail.',
  'event.sailSet': '{ship} sets {sail} sail.',
  'roll.sailChange': "{ship}'s sail change",
};
