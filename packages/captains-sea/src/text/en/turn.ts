import type { Catalogue } from '@age-of-sail/core';

/** The English for setting up, and the sequence of play. */
export const turn: Catalogue = {
  'prompt.setup': 'Choose your sail and the shot for each section.',
  'event.turnBegan': 'Turn {turn} begins.',
  'event.impulseBegan': 'Impulse {impulse} begins.',
  'event.maneuverShown': '{ship} completes her maneuver: {maneuver}.',
};
