/**
 * What the four games share: the `Engine` contract, the errors, tools that work with any engine, and the runtime from
 * which a game is built.
 * @module core
 */

export { guarded, type ViewGuard, viewGuard } from './data/guard.js';
export { type DeepReadonly, parseJson, sameJson } from './data/json.js';
export type { Migration, Stored } from './data/migration.js';
export { nearestWord } from './data/nearest.js';
export { overridePack } from './data/override.js';
export { checkSense, type Path, type Report, within } from './data/report.js';
export type { SaveRules } from './data/save.js';
export { type ReconstructedPart, reconstructedParts, type Source, sourceSchema } from './data/sources.js';
export { packFor } from './data/stamp.js';
export { idSchema, parseShape, reportRepeats, reportUnknownIds, textSchema, wholeSchema } from './data/validate.js';
export { createRandom, type Random } from './dice/random.js';
export {
  type ChanceLabel,
  type Dice,
  type Die,
  describeRoll,
  dieSchema,
  type Modifier,
  modifierSchema,
  type Roll,
  type RollRequest,
  rollSchema,
  sumOf,
} from './dice/rolls.js';
export { clamp, lookUp, rollOn, type Table, tableSchema } from './dice/tables.js';
export type * from './engine.js';
export { capitalised, countOf, listOf, quoted, signed } from './english.js';
export { IllegalActionError, InvalidDataError, must, type Problem, type Refusal } from './errors.js';
export * from './geometry/hex.js';
export * from './geometry/routes.js';
export { bestOf, byId, idsOf, ofType, sumBy } from './lists.js';
export { auditMatch, createMatch, type ImportOptions, importMatch, resumeMatch } from './match/match.js';
export type { Divergence } from './match/replay.js';
export type { Concession, Gap, LogEntry, Match } from './match/types.js';
export { type Chanced, hostOdds, type Odds, type OddsEffort, oddsFor } from './odds.js';
export { type AutoplayOptions, autoplay, type PlayStyle, type Step } from './players.js';
export { buildEngine } from './runtime/build.js';
export { memo } from './runtime/draft.js';
export { type FrameBuilders, frameBuilders, nearestFrame } from './runtime/frames.js';
export {
  type OptionChoices,
  type OptionDefinition,
  type OptionDefinitions,
  type OptionShape,
  optionsSchema,
} from './runtime/options.js';
export type * from './runtime/rules.js';
export {
  actionBuilder,
  actionUnion,
  type ChanceAction,
  eventType,
  eventUnion,
  frameKind,
  type GameEnded,
  type HeaderParts,
  packHeader,
  stateHeader,
  viewHeader,
} from './runtime/schemas.js';
