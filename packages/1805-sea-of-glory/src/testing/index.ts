/**
 * Any position of 1805: Sea of Glory, stated as a layout or generated for a property test.
 * @module 1805-sea-of-glory/testing
 */
import { defineLayouts, type Layouts } from '@age-of-sail/core/testing';
import { engine, type SeaOfGlory } from '../game.js';
import { arrange } from './arrange.js';
import { generate } from './generate.js';
import { leadIn } from './moments.js';
import { type Layout, layoutSchema } from './schema.js';
import { locate } from './validate.js';

export { type Layout, layoutSchema } from './schema.js';

const layouts = defineLayouts<SeaOfGlory, Layout, Layout>(engine, {
  schema: layoutSchema,
  arrange,
  leadIn,
  locate,
  generate,
});

/** A valid state at the moment that the layout names. Throws `InvalidDataError` for an impossible layout. */
export const position: Layouts<SeaOfGlory, Layout>['position'] = layouts.position;

/** A fast-check arbitrary of layouts with their states. A failure shrinks as a layout, and prints as code. */
export const positions: Layouts<SeaOfGlory, Layout>['positions'] = layouts.positions;
