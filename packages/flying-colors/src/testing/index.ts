/**
 * Any position of Flying Colors, stated as a layout or generated for a property test.
 * @module flying-colors/testing
 */
import { defineLayouts, type Layouts } from '@age-of-sail/core/testing';
import { engine, type FlyingColors } from '../game.js';
import { arrange, locate } from './arrange.js';
import { generate } from './generate.js';
import { leadIn } from './lead-in.js';
import { type Layout, layoutSchema } from './schema.js';

export { type Layout, layoutSchema } from './schema.js';

const layouts = defineLayouts<FlyingColors, Layout, Layout>(engine, {
  schema: layoutSchema,
  arrange,
  leadIn,
  locate,
  generate,
});

/** A valid state at the moment that the layout names. Throws `InvalidDataError` for an impossible layout. */
export const position: Layouts<FlyingColors, Layout>['position'] = layouts.position;

/** A fast-check arbitrary of layouts with their states. A failure shrinks as a layout, and prints as code. */
export const positions: Layouts<FlyingColors, Layout>['positions'] = layouts.positions;
