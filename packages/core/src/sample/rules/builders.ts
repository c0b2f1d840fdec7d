import { buildersFor } from '../../authoring/index.js';

/** The game's types. `engine.ts` fills them in from the list of chapters, so that no rule need import that list. */
// biome-ignore lint/suspicious/noEmptyInterface: it is merged with its other half.
export interface Types {}

/** Core's builders, with this game's types. */
export const { procedure, decision, sealed, anyTime, effect, modifier, when } = buildersFor<Types>();
