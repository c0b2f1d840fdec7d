/**
 * 1805: Sea of Glory, the Trafalgar campaign with hidden blocks.
 * @module 1805-sea-of-glory
 */
import type { Engine } from '@age-of-sail/core';
import { queriesOver } from '@age-of-sail/core/authoring';
import { engine, type SeaOfGlory } from './game.js';
import type { Block, Place, Report } from './model/pieces.js';
import type { MapId, Side as Player } from './model/terms.js';
import type { Pack } from './pack/schema.js';
import type { ChartHex, ChartPoint } from './view/queries/chart.js';
import type { Strength } from './view/queries/fleets.js';
import type { Queries } from './view/queries/index.js';
import type { Route } from './view/queries/routes.js';
import type { SearchPreview } from './view/queries/search.js';
import type { View } from './view/schema.js';

export { engine, type SeaOfGlory } from './game.js';
export type { Contact } from './model/contacts.js';
export type { Commander, Harbour, Ship } from './model/pieces.js';
export type { Scenario } from './model/scenario.js';
export type { Area, TrackId } from './model/terms.js';
export { defaultPack, type ScenarioId } from './pack/index.js';
export type { Action, DecisionKind, GameEvent, Options, RefusalCode, RollId, State } from './rules/index.js';
export type {
  Block,
  ChartHex,
  ChartPoint,
  MapId,
  Pack,
  Place,
  Player,
  Queries,
  Report,
  Route,
  SearchPreview,
  Strength,
  View,
};

type Contract = Engine<SeaOfGlory>;

/** The campaign and the Trafalgar scenario. */
export const scenarios: Contract['scenarios'] = engine.scenarios;
/** The optional rules. */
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

/** The sea hexes in play in a view's scenario, each with its centre, zone, port and neighbours. */
export const chartHexes = (view: View, pack?: Pack): readonly ChartHex[] => queriesOver(engine, pack).chartHexes(view);

/**
 * Where a longitude and latitude fall on a chart, so that a real coast can be drawn under the hexes. It takes no view,
 * so with a pack of your own, pass that pack.
 */
export const projectToChart = (map: MapId, lon: number, lat: number, pack?: Pack): ChartPoint =>
  queriesOver(engine, pack).projectToChart(map, lon, lat);

/** Every place where the seat's moving block can end its move; none unless the seat is being asked to move one. */
export const routesOf = (view: View, pack?: Pack): readonly Route[] => queriesOver(engine, pack).routesOf(view);

/**
 * The firepower and commander of a block, a harbour or any other ships and admirals of one side (8.2, 18.1). It takes
 * no view, so with a pack of your own, pass that pack.
 */
export const strengthOf = (side: Player, fleet: Pick<Block, 'ships' | 'admirals'>, pack?: Pack): Strength =>
  queriesOver(engine, pack).strengthOf(side, fleet);

/** The hex in which to draw a place; null on a track, in the North Sea Fleet box or outside the scenario's waters. */
export const hexOfPlace = (view: View, place: Place, pack?: Pack): string | null =>
  queriesOver(engine, pack).hexOfPlace(view, place);

/** Whether two places are the very same position. */
export const samePlace = (a: Place, b: Place): boolean => engine.queries.samePlace(a, b);

/** A place in a few words, such as `Brest (Inshore)`. It takes no view, so with a pack of your own, pass that pack. */
export const describePlace = (place: Place, pack?: Pack): string => queriesOver(engine, pack).describePlace(place);

/** A report in words. */
export const describeReport = (report: Report): string => engine.queries.describeReport(report);

/** The undamaged ships that the British must keep off a port, by their view's last count of its masts (13.3). */
export const blockadeMinimum = (view: View, port: string, pack?: Pack): number =>
  queriesOver(engine, pack).blockadeMinimum(view, port);

/** The modifiers of the search that a block is being offered, and what its two dice must show; else null (14.0). */
export const previewSearch = (view: View, block: string, pack?: Pack): SearchPreview | null =>
  queriesOver(engine, pack).previewSearch(view, block);

/** "Add the rest", wherever ships and admirals are being picked for a fleet. */
export const ordersForMany: Queries['ordersForMany'] = engine.queries.ordersForMany;
/**
 * The odds of a search, of the next volley, of the rockets, and of an attack on the shore (14.0, 18.1, 5.10, 22.0). The
 * signals are sealed, so `engage` and `standOn` have a volley's odds for each type of combat, with the enemy's once his
 * line is seen.
 */
export const oddsOf: Queries['oddsOf'] = engine.queries.oddsOf;
/** The whole working of an event: its dice and whose they are, each modifier with its rule, and the cell that was read. */
export const workingOf: Queries['workingOf'] = engine.queries.workingOf;
/** The score as far as this seat knows it, and the goals with their dates, done or lapsed (23.0, 24.3). */
export const scoreSheet: Queries['scoreSheet'] = engine.queries.scoreSheet;
/** Why to ask before a block sails into a hex that leads to a transit track; `null` for any other action. */
export const warningFor: Queries['warningFor'] = engine.queries.warningFor;
