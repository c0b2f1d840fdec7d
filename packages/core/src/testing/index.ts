/**
 * Tools for testing rules: scripted dice, the conformance suite and fast-check arbitraries. Only the testing entries
 * load fast-check.
 * @module core/testing
 */

export { legalMoves, reachableStates, wholeGames } from './arbitraries.js';
export { checkCatalogue } from './catalogues.js';
export { checkDamagedInput, type DamageOptions, type DamageReport } from './conformance/damage.js';
export {
  ConformanceError,
  type ConformanceOptions,
  type ConformanceReport,
  checkConformance,
} from './conformance/suite.js';
export type * from './constraints.js';
export { type Coverage, type CoverageOptions, measureCoverage } from './coverage.js';
export type { Draw } from './layouts/draw.js';
export {
  type Arranging,
  defineLayouts,
  type LayoutHeader,
  type LayoutRules,
  type Layouts,
  layoutHeader,
} from './layouts/layouts.js';
export type { PositionConstraints, Sample } from './layouts/positions.js';
export { isRefereeMoment, REFEREE_MOMENTS, towardsReferee } from './layouts/referee.js';
export type { From, Origin } from './origins.js';
export type { RestOfRolls, Script } from './script.js';
export { type ScriptedDice, type ScriptedRoll, scriptedDice } from './script.js';
export { applyScripted, type Driving } from './scripted.js';
export { type PlayUntilOptions, playUntil, type Reached } from './until.js';
