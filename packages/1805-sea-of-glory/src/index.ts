/**
 * 1805: Sea of Glory, the Trafalgar campaign with hidden blocks.
 * @module 1805-sea-of-glory
 */
import { engine } from './engine.js';

export { reportText as describeReport } from './describe/names.js';
export type { Action, GameEvent, SeaOfGlory } from './game.js';
export { blockadeMinimum, describePlace, hexOfPlace, previewSearch, strengthOf } from './helpers.js';
export { type ChartHex, type ChartPoint, chartHexes, projectToChart } from './map/atlas.js';
export { samePlace } from './map/places.js';
export { type Route, routesFor } from './movement/routes.js';
export { defaultPack } from './pack/index.js';
export type { Pack } from './pack/schema.js';
export type { Block, Commander, Harbour, Place, Report, Ship } from './pieces.js';
export type { Scenario } from './scenarios/schema.js';
export type { State } from './state.js';
export type { Side as Player } from './terms.js';
export type { Contact, View } from './view-schema.js';
export { engine };

/** The scenarios in the default pack. */
export const scenarios = engine.scenarios;
/** The optional rules. */
export const optionalRules = engine.optionalRules;
/** Every refusal code, with its meaning. */
export const refusalCodes = engine.refusalCodes;
/** The same API over other components. */
export const createEngine = engine.createEngine;
/** Starts a game. */
export const createGame = engine.createGame;
/** The state after an action. */
export const applyAction = engine.applyAction;
/** The state after several actions, all or nothing. */
export const applyActions = engine.applyActions;
/** Ends the game at any moment. */
export const concede = engine.concede;
/** Null, or the refusal that `applyAction` would throw. */
export const checkAction = engine.checkAction;
/** Who may act now, and on what. */
export const pendingDecisions = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions = engine.legalActions;
/** All that a seat may know and no more; null gives a spectator's view. */
export const viewFor = engine.viewFor;
/** Null, or how the game ended. */
export const outcome = engine.outcome;
/** The game as JSON text. */
export const saveGame = engine.saveGame;
/** The game that some JSON text holds. */
export const loadGame = engine.loadGame;
/** An action in one sentence. */
export const describeAction = engine.describeAction;
/** An event in one sentence. */
export const describeEvent = engine.describeEvent;
/** The computer admiral's choice, made from the view alone. */
export const suggestAction = engine.suggestAction;
/** The schema of a state. */
export const stateSchema = engine.stateSchema;
/** The schema of an action. */
export const actionSchema = engine.actionSchema;
/** The schema of an event. */
export const eventSchema = engine.eventSchema;
/** The schema of a view. */
export const viewSchema = engine.viewSchema;
/** The schema of a scenario. */
export const scenarioSchema = engine.scenarioSchema;
/** The schema of a pack. */
export const packSchema = engine.packSchema;
