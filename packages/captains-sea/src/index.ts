/**
 * Captain's Sea: frigate duels with hidden maneuvers.
 * @module captains-sea
 */
import { engine } from './engine.js';

export type { Pose, Square } from './concepts/grid.js';
export { POINT_OF_SAIL } from './concepts/wind.js';
export { engine } from './engine.js';
export {
  type CrewSheet,
  controlPanel,
  crewSheet,
  type ImpulseBox,
  impulseTrack,
  type PanelLine,
  shipCard,
  victoryPoints,
} from './helpers/displays.js';
export {
  type ArcSquare,
  type Bearing,
  bearingOf,
  firingArcs,
  previewShot,
  type ShotPreview,
} from './helpers/gunnery.js';
export type { Options } from './options.js';
export { defaultPack } from './pack/index.js';
export type { BridgeCard, Pack, ShipCard } from './pack/schema.js';
export { designScenario, type ScenarioDesign } from './scenarios/design.js';
export type { Scenario } from './scenarios/schema.js';
export type { Tasks } from './ship.js';
export type { Aim, Battery, End, Maneuver, Player, Section, Shot, Task, WindPosition } from './terms.js';
export type { Action, CaptainsSea, GameEvent, ShipView, State, View } from './types.js';
export type { Score } from './victory/score.js';

/** The same rules over other components. Throws `InvalidDataError` for a bad pack. */
export const createEngine = engine.createEngine;
/** The ten historical duels, and the three-ship action. */
export const scenarios = engine.scenarios;
/** Bidding for sides, and the options for several ships. */
export const optionalRules = engine.optionalRules;
/** Every code that a refusal can have, with its meaning. */
export const refusalCodes = engine.refusalCodes;
/** Starts a game, and runs it to its first decision. Throws `InvalidDataError` for a bad set-up. */
export const createGame = engine.createGame;
/** The state after an action. Throws `IllegalActionError` unless `legalActions` offers it. */
export const applyAction = engine.applyAction;
/** The state after several actions, all or nothing, with the events of them all. */
export const applyActions = engine.applyActions;
/** §18.0 A voluntary strike: ends the game at once, with a loss for that seat. */
export const concede = engine.concede;
/** `null` if the action is legal, or else the refusal that `applyAction` would throw. */
export const checkAction = engine.checkAction;
/** One decision for each seat that may act now. Empty only at the end. */
export const pendingDecisions = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions = engine.legalActions;
/** All that a seat may know and no more. `null` gives a spectator's view. */
export const viewFor = engine.viewFor;
/** How the game ended, or `null` while it goes on. */
export const outcome = engine.outcome;
/** The state as JSON text. It holds both sides' secrets. */
export const saveGame = engine.saveGame;
/** The state in a save. Throws `InvalidDataError` for a bad one. */
export const loadGame = engine.loadGame;
/** An action in one plain English sentence, for a button. */
export const describeAction = engine.describeAction;
/** An event in one plain English sentence, for a log. */
export const describeEvent = engine.describeEvent;
/** The computer captain's choice among the legal actions, made from the view alone. */
export const suggestAction = engine.suggestAction;
/** The shape of a state. */
export const stateSchema = engine.stateSchema;
/** The shape of an action. */
export const actionSchema = engine.actionSchema;
/** The shape of an event. */
export const eventSchema = engine.eventSchema;
/** The shape of a view. */
export const viewSchema = engine.viewSchema;
/** The shape of a scenario. */
export const scenarioSchema = engine.scenarioSchema;
/** The shape of a pack. */
export const packSchema = engine.packSchema;
