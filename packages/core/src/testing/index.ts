/**
 * Tools for testing rules: scripted dice, the conformance suite and fast-check arbitraries. Only this entry loads
 * fast-check.
 * @module core/testing
 */

export {
  type GameConstraints,
  type LegalMove,
  legalMoves,
  type ReachedState,
  reachableStates,
  type StateConstraints,
  wholeGames,
} from './arbitraries.js';
export { checkCatalogue } from './catalogues.js';
export { checkDamagedInput, type DamageOptions, type DamageReport } from './conformance/damage.js';
export {
  ConformanceError,
  type ConformanceOptions,
  type ConformanceReport,
  checkConformance,
} from './conformance/suite.js';
export { applyScripted, type ScriptedDice, type ScriptedRoll, scriptedDice } from './scripted.js';
export { type PlayUntilOptions, playUntil, type Reached } from './until.js';
