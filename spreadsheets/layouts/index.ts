import type { Layout } from '../layout.js';
import { seaOfGlory } from './1805-sea-of-glory.js';
import { captainsSea } from './captains-sea.js';
import { flyingColors } from './flying-colors.js';
import { sovereignSeas } from './sovereign-seas.js';

/** The layouts, by game. A game that has none is laid out from its schema alone. */
export const LAYOUTS: Readonly<Record<string, Layout>> = {
  'flying-colors': flyingColors,
  'captains-sea': captainsSea,
  'sovereign-seas': sovereignSeas,
  '1805-sea-of-glory': seaOfGlory,
};
