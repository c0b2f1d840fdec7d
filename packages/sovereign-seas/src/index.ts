/**
 * Sovereign of the Seas: the wars at sea between England and the European Powers, 1756-1805.
 * @module sovereign-seas
 */
import type { Engine } from '@age-of-sail/core';
import { queriesOver } from '@age-of-sail/core/authoring';
import { engine, type SovereignSeas } from './game.js';
import type { Side } from './model/nations.js';
import type { Pack } from './pack/schema.js';
import type { Action } from './rules/index.js';
import type { Broadside } from './view/queries/battle.js';
import type { Chart } from './view/queries/chart.js';
import type { Queries } from './view/queries/index.js';
import type { Reach } from './view/queries/reach.js';
import type { Reorganization, ReorganizationPlan } from './view/queries/reorganization.js';
import type { SearchOdds } from './view/queries/search.js';
import type { View } from './view/schema.js';

export { engine, type SovereignSeas } from './game.js';
export type { Nation, Owner, Player, Side } from './model/nations.js';
export type { Ship, Sighting, Squadron } from './model/pieces.js';
export type { War } from './model/war.js';
export { defaultPack } from './pack/index.js';
export type { ScenarioId } from './pack/scenarios/index.js';
export type { Scenario } from './pack/scenarios/schema.js';
export type { Area, Pack, Port } from './pack/schema.js';
export type { Action, DecisionKind, GameEvent, Options, RefusalCode, RollId, State } from './rules/index.js';
export type { Surplus } from './view/queries/orders.js';
export type { Broadside, Chart, Queries, Reach, Reorganization, ReorganizationPlan, SearchOdds, View };

type Contract = Engine<SovereignSeas>;

/** The three wars and the two campaigns. */
export const scenarios: Contract['scenarios'] = engine.scenarios;
/** The rulebook's sixteen optional rules, and `battlesElsewhere`. */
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
/** Ends the game with a loss for that seat. */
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
/** The computer admiral's choice, made from the view alone. */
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

/**
 * The map as it stands this year, ready to draw: areas and ports with longitude and latitude, this war's values, the
 * cost of each border, and present owners.
 */
export const chartOf = (view: View, pack?: Pack): Chart => queriesOver(engine, pack).chartOf(view);

/**
 * The areas that one of your squadrons can reach: from its port if it has yet to sail, or from where it is while it
 * moves. Each has its cheapest route that passes no search, if there is one within the allowance, or else its cheapest.
 * Empty if the squadron cannot move, or is running for port.
 */
export const reachableAreas = (view: View, squadronId: string, pack?: Pack): readonly Reach[] =>
  queriesOver(engine, pack).reachableAreas(view, squadronId);

/**
 * The exact odds of the search that you are asked about (6.5), or null if there is none. `enemyStrength` is your guess
 * at what is hidden: the enemy's senior rating plus his number of ships. A decoy of yours is removed if it is sought.
 */
export const searchOdds = (view: View, enemyStrength: number, pack?: Pack): SearchOdds | null =>
  queriesOver(engine, pack).searchOdds(view, enemyStrength);

/** Your reorganization after the picks that you have made (5.3). */
export const reorganizationSoFar = (view: View, pack?: Pack): Reorganization =>
  queriesOver(engine, pack).reorganizationSoFar(view);

/**
 * The actions that carry out a plan and finish the reorganization, for one call of `applyActions`. They follow any picks
 * already made. The engine judges them: a plan that breaks a rule is refused whole, with the reason.
 */
export const reorganizationActions = (view: View, plan: ReorganizationPlan, pack?: Pack): readonly Action[] =>
  queriesOver(engine, pack).reorganizationActions(view, plan);

/** The two lines as they stand, with each ship's target and dice (7.3 to 7.5); null unless you can see both. */
export const battleLines = (view: View, pack?: Pack): Readonly<Record<Side, readonly Broadside[]>> | null =>
  queriesOver(engine, pack).battleLines(view);

/**
 * The actions that reform your line in this order of preference, for one call of `applyActions` (7.33). The rules
 * sort the line by damage, so the order counts only among ships with the same damage.
 */
export const battleLineActions = (view: View, order: readonly string[]): readonly Action[] =>
  engine.queries.battleLineActions(view, order);

/** What each of your navies must still demobilize, after the picks that you have made (5.0). */
export const surplusOf: Queries['surplusOf'] = engine.queries.surplusOf;
/** Add the rest or a few more, keep every squadron, berth the rest, and demobilize the weakest. */
export const ordersForMany: Queries['ordersForMany'] = engine.queries.ordersForMany;
/** The odds of a `search`, of the next round if you `engage`, and of an `attackPort` (6.5, 7.31, 6.23). */
export const oddsOf: Queries['oddsOf'] = engine.queries.oddsOf;
/** The whole working of an event: its dice and whose they are, and each modifier with its rule. */
export const workingOf: Queries['workingOf'] = engine.queries.workingOf;
/** The points by their causes, from the events of the seat's log in `history`, and the ways to win (8.0). */
export const scoreSheet: Queries['scoreSheet'] = engine.queries.scoreSheet;
