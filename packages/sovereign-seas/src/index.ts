/**
 * Sovereign of the Seas: the wars at sea between England and the European Powers, 1756-1805.
 * @module sovereign-seas
 */
import { engine } from './engine.js';

export { engine } from './engine.js';
export type { Ship, Squadron } from './forces/schema.js';
export { type Broadside, battleLineActions, battleLines } from './helpers/battle.js';
export { type Chart, chartOf } from './helpers/chart.js';
export { type Reach, reachableAreas } from './helpers/reach.js';
export {
  type Reorganization,
  type ReorganizationPlan,
  reorganizationActions,
  reorganizationSoFar,
} from './helpers/reorganization.js';
export type { Nation, Owner, Side } from './nations.js';
export { defaultPack } from './pack/index.js';
export type { Area, Pack, Port } from './pack/schema.js';
export type { Scenario, War } from './scenarios/schema.js';
export type { Action, GameEvent, Player, SovereignSeas, State, View } from './types.js';

/** The three wars and the two campaigns. */
export const scenarios = engine.scenarios;
/** The sixteen optional rules. */
export const optionalRules = engine.optionalRules;
/** Every refusal code, with its meaning. */
export const refusalCodes = engine.refusalCodes;
/** Sets up a game. */
export const createGame = engine.createGame;
/** The same API over other components. */
export const createEngine = engine.createEngine;
/** The state after an action. Throws `IllegalActionError`. */
export const applyAction = engine.applyAction;
/** The state after several actions, all or nothing, with the events of them all. */
export const applyActions = engine.applyActions;
/** Ends the game with a loss for that seat. */
export const concede = engine.concede;
/** Null, or the refusal that `applyAction` would throw. */
export const checkAction = engine.checkAction;
/** One question for each seat that may act now. */
export const pendingDecisions = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions = engine.legalActions;
/** All that a seat may know; `null` gives a spectator's view. */
export const viewFor = engine.viewFor;
/** How the game ended, or null. */
export const outcome = engine.outcome;
/** A state as JSON text. */
export const saveGame = engine.saveGame;
/** A state from saved text. Throws `InvalidDataError`. */
export const loadGame = engine.loadGame;
/** An action in one sentence. */
export const describeAction = engine.describeAction;
/** An event in one sentence. */
export const describeEvent = engine.describeEvent;
/** The computer admiral's choice, made from the view alone. */
export const suggestAction = engine.suggestAction;
/** The zod schema of a state. */
export const stateSchema = engine.stateSchema;
/** The zod schema of an action. */
export const actionSchema = engine.actionSchema;
/** The zod schema of an event. */
export const eventSchema = engine.eventSchema;
/** The zod schema of a view. */
export const viewSchema = engine.viewSchema;
/** The zod schema of a scenario. */
export const scenarioSchema = engine.scenarioSchema;
/** The zod schema of a pack. */
export const packSchema = engine.packSchema;
