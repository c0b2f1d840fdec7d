/**
 * Positions of Captain's Sea, stated or generated, for tests and for going on from a game on the table.
 * @module captains-sea/testing
 */
import { defineLayouts, type LayoutRules, type Layouts } from '@age-of-sail/core/testing';
import type * as z from 'zod';
import { type CaptainsSea, engine } from '../game.js';
import type { Types } from '../rules/builders.js';
import { arrange } from './arrange.js';
import { generate } from './generate.js';
import { leadIn } from './moments.js';
import type { Layout, WholeLayout } from './schema.js';
import { layoutSchema } from './schema.js';

export { type Layout, layoutSchema, type Moment } from './schema.js';

const rules: LayoutRules<Types, Layout, WholeLayout> = {
  schema: layoutSchema as z.ZodType<WholeLayout, Layout>,
  arrange,
  leadIn,
  generate,
};
const layouts = defineLayouts(engine, rules as unknown as LayoutRules<CaptainsSea, Layout, WholeLayout>);

/** A valid state at the moment that a layout names. Throws `InvalidDataError`, with a path, for an impossible one. */
export const position: Layouts<CaptainsSea, Layout>['position'] = layouts.position;

/** A fast-check arbitrary of layouts with their states. A failure shrinks as a layout, and prints as code. */
export const positions: Layouts<CaptainsSea, Layout>['positions'] = layouts.positions;
