/**
 * Captain's Sea: frigate duels with hidden maneuvers.
 * @module captains-sea
 */
import type { Engine } from '@age-of-sail/core';
import { type CaptainsSea, engine } from './game.js';
import type { Queries } from './view/queries/index.js';

export { type CaptainsSea, engine } from './game.js';
export type { Pose, Square } from './model/grid.js';
export type { Tasks } from './model/ship.js';
export type { Aim, Battery, End, Maneuver, Player, Section, Shot, Task, WindPosition } from './model/terms.js';
export type { BridgeCard, CardEffect } from './pack/card-schema.js';
export { defaultPack } from './pack/index.js';
export { designScenario, type ScenarioDesign } from './pack/scenarios/design.js';
export type { ScenarioId } from './pack/scenarios/index.js';
export type { Scenario } from './pack/scenarios/schema.js';
export type { Pack, ShipCard } from './pack/schema.js';
export type { Action, DecisionKind, Effect, GameEvent, Options, RefusalCode, RollId, State } from './rules/index.js';
export type { Score } from './rules/victory/score.js';
export { POINT_OF_SAIL } from './text/en/names.js';
export type { CrewSheet, ImpulseBox, PanelLine } from './view/queries/displays.js';
export type { ArcSquare, Bearing, ShotPreview } from './view/queries/gunnery.js';
export type { ShipView, View } from './view/schema.js';
export type { Queries };

type Contract = Engine<CaptainsSea>;

/** The ten historical duels, and the three-ship action. */
export const scenarios: Contract['scenarios'] = engine.scenarios;
/** Bidding for sides, and the options for several ships. */
export const optionalRules: Contract['optionalRules'] = engine.optionalRules;
/** The recommended standing orders for a hosted game, and what else orders may name. */
export const standingOrders: Contract['standingOrders'] = engine.standingOrders;
/** Every refusal code, with its meaning. */
export const refusalCodes: Contract['refusalCodes'] = engine.refusalCodes;
/** Every kind of decision. */
export const decisionKinds: Contract['decisionKinds'] = engine.decisionKinds;
/** The id of every roll and draw. */
export const rollIds: Contract['rollIds'] = engine.rollIds;
/** Sets up a game. */
export const createGame: Contract['createGame'] = engine.createGame;
/** The same API over other components. */
export const createEngine: Contract['createEngine'] = engine.createEngine;
/** The state after an action. Throws `IllegalActionError`. */
export const applyAction: Contract['applyAction'] = engine.applyAction;
/** The state after several actions, all or nothing, with the events of them all. */
export const applyActions: Contract['applyActions'] = engine.applyActions;
/** A voluntary strike: ends the game at once, with a loss for that seat (18.0). */
export const concede: Contract['concede'] = engine.concede;
/** Null, or the refusal that `applyAction` would throw. */
export const checkAction: Contract['checkAction'] = engine.checkAction;
/** One question for each seat that may act now. */
export const pendingDecisions: Contract['pendingDecisions'] = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions: Contract['legalActions'] = engine.legalActions;
/** All that a seat may know; `null` gives a spectator's view. */
export const viewFor: Contract['viewFor'] = engine.viewFor;
/** How the game ended, or null. */
export const outcome: Contract['outcome'] = engine.outcome;
/** A state as JSON text. */
export const saveGame: Contract['saveGame'] = engine.saveGame;
/** A state from saved text. Throws `InvalidDataError`. */
export const loadGame: Contract['loadGame'] = engine.loadGame;
/** An action in one sentence. */
export const describeAction: Contract['describeAction'] = engine.describeAction;
/** An event in one sentence. */
export const describeEvent: Contract['describeEvent'] = engine.describeEvent;
/** The computer captain's choice, made from the view alone. */
export const suggestAction: Contract['suggestAction'] = engine.suggestAction;
/** The zod schema of a state. */
export const stateSchema: Contract['stateSchema'] = engine.stateSchema;
/** The zod schema of an action. */
export const actionSchema: Contract['actionSchema'] = engine.actionSchema;
/** The zod schema of an event. */
export const eventSchema: Contract['eventSchema'] = engine.eventSchema;
/** The zod schema of a view. */
export const viewSchema: Contract['viewSchema'] = engine.viewSchema;
/** The zod schema of a scenario. */
export const scenarioSchema: Contract['scenarioSchema'] = engine.scenarioSchema;
/** The zod schema of a pack. */
export const packSchema: Contract['packSchema'] = engine.packSchema;

/** A ship's printed display card: her tracks at full strength, and the guns in each box (3.0). */
export const shipCard: Queries['shipCard'] = engine.queries.shipCard;
/** The maneuvers for a ship's wind position, with what each costs and where it leads (9.1). */
export const controlPanel: Queries['controlPanel'] = engine.queries.controlPanel;
/** A ship's crew assignment (5.0). While her captain is choosing, his own view shows his picks so far. */
export const crewSheet: Queries['crewSheet'] = engine.queries.crewSheet;
/** The twelve boxes of the impulse track (8.0). A load marker in a box already played comes up next turn. */
export const impulseTrack: Queries['impulseTrack'] = engine.queries.impulseTrack;
/** Each side's victory points as things stand, in the order of `view.sides` (19.0). */
export const victoryPoints: Queries['victoryPoints'] = engine.queries.victoryPoints;
/** Every other square of the map that a ship's guns reach, with its arc and range (11.1, 11.9). */
export const firingArcs: Queries['firingArcs'] = engine.queries.firingArcs;
/** How a target lies from a ship (11.1, 11.2, 11.8). */
export const bearingOf: Queries['bearingOf'] = engine.queries.bearingOf;
/**
 * The dice and modifiers of a `fire` or `fireChaser` action, together with the sections that the ship has already
 * ordered to fire at that target (11.4, 11.9). Sections that differ in aim or shot give two attacks; other actions give none.
 * @throws `InvalidDataError` for a malformed action, or one that names no ship of this game.
 */
export const previewShot: Queries['previewShot'] = engine.queries.previewShot;
/** Last turn's crew, as far as losses allow, and round shot for every empty section. */
export const ordersForMany: Queries['ordersForMany'] = engine.queries.ordersForMany;
/** The exact odds of each attack in a `fire` or `fireChaser`, of a `grapple`, and of a round of melee (11.4, 12.0, 15.0). */
export const oddsOf: Queries['oddsOf'] = engine.queries.oddsOf;
/** The whole working of an event. A cell of a table is found from the roll among the events before it, in `history`. */
export const workingOf: Queries['workingOf'] = engine.queries.workingOf;
/** The points for hits, prizes and handicaps, and how the game ends (18.0, 19.0). */
export const scoreSheet: Queries['scoreSheet'] = engine.queries.scoreSheet;
/** Why to ask before a maneuver that leads off the map and so ends the game (9.3); `null` for any other action. */
export const warningFor: Queries['warningFor'] = engine.queries.warningFor;
