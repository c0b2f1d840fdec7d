/**
 * What users of any of the games need: the `Engine` contract, the errors, matches, odds and hex geometry.
 * @module core
 */

export type { OptionChoices, OptionsInForce } from './authoring/declared.js';
export { type DeepReadonly, parseJson } from './data/json.js';
export { overridePack } from './data/override.js';
export { type ReconstructedPart, reconstructedParts, type Source } from './data/sources.js';
export { createRandom, type Random } from './dice/random.js';
export type { Die, Modifier, Roll } from './dice/rolls.js';
export type { Table } from './dice/tables.js';
export type * from './engine.js';
export { IllegalActionError, InvalidDataError, type Problem, type Refusal } from './errors.js';
export * from './geometry/hex.js';
export type * from './house-rules.js';
export { auditMatch, createMatch, type ImportOptions, importMatch, resumeMatch } from './match/match.js';
export type { Divergence } from './match/replay.js';
export type { Concession, Gap, LogEntry, LogStep, Match } from './match/types.js';
export { type Chanced, hostOdds, type Odds, type OddsEffort, oddsFor } from './odds.js';
export type * from './offers/aids.js';
export { nameOf, type Piece } from './offers/fields.js';
export { groupOffers, type OfferGroups, type PieceGroup, type TypeGroup } from './offers/groups.js';
export { type MissingChoice, missingChoices, type Wish, whyNot } from './offers/missing.js';
export { type AutoplayOptions, autoplay, type PlayStyle, type Step } from './players.js';
export type { RefereeAction } from './referee/lines.js';
export { reportActions, type WrittenReport } from './referee/report-actions.js';
export {
  type BattleAdmiral,
  type BattleFleet,
  type BattleReport,
  type BattleShip,
  battleReportSchema,
  type OrderOfBattle,
  orderOfBattleSchema,
} from './referee/schemas.js';
export type { ChanceAction, GameEnded } from './runtime/schemas.js';
export { type SearchOptions, searchAction } from './search/search.js';
export type {
  AnswerOrder,
  AnswerPattern,
  ComputerOrder,
  OrderScope,
  OrderTerm,
  QueueOrder,
  StandingOrder,
  StandingOrders,
} from './standing-orders.js';
export { type MessageParameter, messagesOf } from './text/listing.js';
export type { Catalogue, Message, Params, TextOptions, WordedMessage } from './text/message.js';
