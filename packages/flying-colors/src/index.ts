/**
 * Flying Colors: fleet actions in the age of sail, hex by hex.
 * @module flying-colors
 */
import type { Engine, Hex, Problem } from '@age-of-sail/core';
import { queriesOver } from '@age-of-sail/core/authoring';
import { engine, type FlyingColors } from './game.js';
import type { Terrain } from './model/chart.js';
import type { Broadside } from './model/compass.js';
import type { Shot } from './model/shots.js';
import type { Fleet, ScenarioDesign } from './pack/scenarios/design.js';
import type { Scenario } from './pack/scenarios/schema.js';
import type { Pack } from './pack/schema.js';
import type { CardFace } from './view/queries/cards.js';
import type { Queries } from './view/queries/index.js';
import type { Destination, Route } from './view/queries/routes.js';
import type { Condition, Movement } from './view/queries/ship.js';
import type { ShotPreview } from './view/queries/shot.js';
import type { View } from './view/schema.js';

export { engine, type FlyingColors } from './game.js';
export type { CardEffects, CardUse } from './model/cards.js';
export type { End, Heading } from './model/compass.js';
export type { Face } from './model/counters.js';
export type { Player } from './model/ids.js';
export type { Ship } from './model/pieces.js';
export type { Aim, Firepower, Guns } from './model/shots.js';
export type { Attitude } from './model/wind.js';
export { defaultPack } from './pack/index.js';
export type { ScenarioId } from './pack/scenarios/index.js';
export type { Action, DecisionKind, GameEvent, Options, RefusalCode, RollId, State } from './rules/index.js';
export type {
  Broadside,
  CardFace,
  Condition,
  Destination,
  Fleet,
  Movement,
  Pack,
  Queries,
  Route,
  Scenario,
  ScenarioDesign,
  Shot,
  ShotPreview,
  Terrain,
  View,
};

type Contract = Engine<FlyingColors>;

/** The built-in battles. */
export const scenarios: Contract['scenarios'] = engine.scenarios;
/** The optional rules, initiative cards, duels and tournament rules. */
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

/** The hexes that a ship fills, bow first; none if she is not on the map (3.6.1). */
export const hexesOfShip = (view: View, ship: string): readonly Hex[] => engine.queries.hexesOfShip(view, ship);

/** The hexes in each broadside arc, out to the range of her guns, whatever is in the way (3.7.4). */
export const arcsOf = (view: View, ship: string): Readonly<Record<Broadside, readonly Hex[]>> =>
  engine.queries.arcsOf(view, ship);

/** What a hex holds; `off` is beyond the edge of a map that has one. */
export const terrainOf = (view: View, hex: Hex): Terrain | 'sea' | 'off' => engine.queries.terrainOf(view, hex);

/** A ship's movement points and what is left of them (3.6.2). */
export const movementOf = (view: View, ship: string, pack?: Pack): Movement =>
  queriesOver(engine, pack).movementOf(view, ship);

/** What follows from a ship's counter and her hits (3.7.11). */
export const conditionOf = (view: View, ship: string): Condition => engine.queries.conditionOf(view, ship);

/**
 * Every position that the active ship can reach by further steps, shortest route first: once as a place to pass, and
 * once more if she can end there. Tacks and sternway need a roll, and are not followed.
 */
export const routesOf = (view: View): readonly Route[] => engine.queries.routesOf(view);

/** A shot's range, firepower and modifiers (3.7.7). A `fire` or `shoot` action serves as `shot`. */
export const previewShot = (view: View, shot: Shot, pack?: Pack): ShotPreview =>
  queriesOver(engine, pack).previewShot(view, shot);

/** Each side's victory points as things stand, by side id (3.9.1). */
export const victoryPoints = (view: View): Readonly<Record<string, number>> => engine.queries.victoryPoints(view);

/** What is on the initiative card of a value from 1 to 27 (4.8.2). */
export const cardFace = (card: number, pack?: Pack): CardFace => queriesOver(engine, pack).cardFace(card);

/** The victory points of a fleet's ships and commanders (6.1.1). Throws `InvalidDataError` for a bad fleet. */
export const priceFleet = (fleet: Fleet, pack?: Pack): number => queriesOver(engine, pack).priceFleet(fleet);

/** What is wrong with a fleet bought for a fleet action or a duel, its price included; empty if nothing is. */
export const checkFleet = (
  fleet: Fleet,
  terms: Pick<ScenarioDesign, 'kind' | 'budget'>,
  pack?: Pack,
): readonly Problem[] => queriesOver(engine, pack).checkFleet(fleet, terms);

/**
 * A scenario for `createGame`, in which audacity or the attack, the wind and the deployment are settled in play.
 * Throws `InvalidDataError` for a fleet over budget, a duel between unequal points, or any other fault.
 */
export const designScenario = (design: ScenarioDesign, pack?: Pack): Scenario =>
  queriesOver(engine, pack).designScenario(design);

/** The routes of `routesOf` by the hex that they end in, so that a player can pick the heading, or stop part-way. */
export const destinationsOf: Queries['destinationsOf'] = engine.queries.destinationsOf;
/** Full sail for all, last turn's commands, and "follow the ship ahead". `history` is the events of the seat's log. */
export const ordersForMany: Queries['ordersForMany'] = engine.queries.ordersForMany;
/**
 * The odds of each way to aim a shot, and of a boarding or of the one that a grapple would allow (3.7.7, 3.8.1). A
 * boarding's odds count the parties in `view.boarders`, and are given again with every friend who could still join
 * them.
 */
export const oddsOf: Queries['oddsOf'] = engine.queries.oddsOf;
/** The whole working of an event: its dice, each modifier with its rule, and the cells that were read. */
export const workingOf: Queries['workingOf'] = engine.queries.workingOf;
/** The points for each ship and commander, and the ways to win (3.9). */
export const scoreSheet: Queries['scoreSheet'] = engine.queries.scoreSheet;
/** Why to ask before a step that takes the active ship off the map (3.9.1); `null` for any other action. */
export const warningFor: Queries['warningFor'] = engine.queries.warningFor;
