/**
 * What only a game's author needs: rules and their assembly, messages, dice, validation and small helpers. Unlike the
 * other entries, it may change from one release to the next.
 * @module core/authoring
 */

export { sameJson } from '../data/json.js';
export type { Migration, Stored } from '../data/migration.js';
export { nearestWord } from '../data/nearest.js';
export { checkSense, type Path, type Report, within } from '../data/report.js';
export type { SaveRules } from '../data/save.js';
export { sourceSchema } from '../data/sources.js';
export { idSchema, parseShape, reportRepeats, reportUnknownIds, textSchema, wholeSchema } from '../data/validate.js';
export { shuffled } from '../dice/random.js';
export {
  type BareModifier,
  bareModifierSchema,
  type ChanceLabel,
  counted,
  type Dice,
  dieSchema,
  modifierSchema,
  type Needs,
  type RollRequest,
  rollSchema,
  succeeds,
  sumOf,
} from '../dice/rolls.js';
export { clamp, lookUp, rollOn, tableSchema } from '../dice/tables.js';
export { capitalised, countOf, listOf, quoted, signed } from '../english.js';
export { must } from '../errors.js';
export * from '../geometry/routes.js';
export { bestOf, byId, idsOf, ofType, sumBy } from '../lists.js';
export * from '../offers/workings.js';
export { isLost } from '../referee/lines.js';
export { REFEREE_PARTS } from '../referee/parts.js';
export { type RefereeHooks, refereeCode } from '../referee/procedure.js';
export { buildEngine } from '../runtime/build.js';
export { memo } from '../runtime/draft.js';
export { nearestFrame } from '../runtime/frames.js';
export type { OptionDefinition, OptionDefinitions } from '../runtime/options.js';
export { queriesOver } from '../runtime/queries.js';
export type * from '../runtime/query-types.js';
export type * from '../runtime/rules.js';
export { type OwnSchemas, packHeader } from '../runtime/schemas.js';
export { type Contest, winnerOf } from '../search/halving.js';
export type * from '../search/plans.js';
export * from '../search/scores.js';
export type { OrderRules } from '../standing-orders.js';
export { printedNames } from '../text/listing.js';
export { messageSchema, named, phrase } from '../text/tags.js';
export type { Names, Scene } from '../text/wording.js';
export { type Builders, buildersFor, type ParamsArgument } from './builders.js';
export type * from './declared.js';
export { type Chapters, type Code, defineRule, type Entries, type Entry, type Parts, type Rule } from './rule.js';
