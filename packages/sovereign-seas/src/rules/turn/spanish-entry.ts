import { defineRule } from '@age-of-sail/core/authoring';
import type { War } from '../../model/war.js';
import { hasSafePort } from '../../pack/scenarios/look-ups.js';
import type { Pack } from '../../pack/schema.js';
import { invariant, type State } from '../builders.js';

const parts = defineRule({
  sections: ['11.K'],
  options: {
    /** Spain fights from 1756, and from the start of each later war. It does nothing in a game that starts later. */
    spanishEarlyEntry: { rule: '11.K' },
  },
});

const hasSpanishPorts = (pack: Pack, wars: readonly War[]): boolean =>
  wars.every((war) => hasSafePort(pack, war, 'spain'));

/** Whether Spain enters early in a game of these wars. The option is for those that start with the Seven Years War. */
export const isSpainEarly = (options: State['options'], pack: Pack, wars: readonly War[]): boolean =>
  options.spanishEarlyEntry === true && wars[0]?.number === 1 && hasSpanishPorts(pack, wars);

/** Spain may be at war from the first year. */
export const spanishEntry = parts.with(
  invariant(({ state: { spainEarly, war, laterWars }, pack }, report) => {
    if (spainEarly && !hasSpanishPorts(pack, [war, ...laterWars])) report(['spainEarly'], 'needs a Spanish port');
  }),
);
