/**
 * Flying Colors: fleet actions in the age of sail, hex by hex.
 * @module flying-colors
 */
import type { Decision, Engine, OptionalRule, Outcome, Refusal, ScenarioSummary, Setup } from '@age-of-sail/core';
import type * as z from 'zod';
import type { Pack } from './pack/schema.js';
import { engine, type FlyingColors, type State } from './public.js';
import type { Scenario } from './scenarios/schema.js';
import type { Action, GameEvent, Player, View } from './types.js';

export type { CardUse } from './cards/uses.js';
export type { Firepower } from './gunnery/firepower.js';
export type { Shot } from './gunnery/targets.js';
export {
  arcsOf,
  type CardFace,
  type Condition,
  cardFace,
  conditionOf,
  hexesOfShip,
  type Movement,
  movementOf,
  previewShot,
  type ShotPreview,
  terrainOf,
  victoryPoints,
} from './helpers.js';
export { type Route, routesOf } from './movement/routes.js';
export { defaultPack } from './pack/index.js';
export type { CardEffects, Face } from './pack/pieces.js';
export type { Pack } from './pack/schema.js';
export { engine, type FlyingColors, type State } from './public.js';
export { checkFleet, designScenario, type Fleet, priceFleet, type ScenarioDesign } from './scenarios/design.js';
export type { Scenario } from './scenarios/schema.js';
export type { Terrain } from './sea/chart.js';
export type { Broadside, End, Heading } from './sea/compass.js';
export type { Attitude } from './sea/wind.js';
export type { Action, Aim, GameEvent, Guns, Options, Player, Ship, View } from './types.js';

/** The shape of a state. */
export const stateSchema: z.ZodType<State> = engine.stateSchema;
/** The shape of an action. */
export const actionSchema: z.ZodType<Action> = engine.actionSchema;
/** The shape of an event. */
export const eventSchema: z.ZodType<GameEvent> = engine.eventSchema;
/** The shape of a view. */
export const viewSchema: z.ZodType<View> = engine.viewSchema;
/** The shape of a scenario. */
export const scenarioSchema: z.ZodType<Scenario> = engine.scenarioSchema;
/** The shape of a pack. */
export const packSchema: z.ZodType<Pack> = engine.packSchema;
/** The same rules over other components. Throws `InvalidDataError` for a bad pack. */
export const createEngine: (pack: unknown) => Engine<FlyingColors> = engine.createEngine;
/** The built-in battles. */
export const scenarios: readonly ScenarioSummary<Player>[] = engine.scenarios;
/** The optional rules, initiative cards, duels and tournament rules. */
export const optionalRules: readonly OptionalRule[] = engine.optionalRules;
/** Every code that a refusal can have, with its meaning. */
export const refusalCodes: Readonly<Record<string, string>> = engine.refusalCodes;
/** Starts a game, and runs it to its first decision. Throws `InvalidDataError` for a bad set-up. */
export const createGame: (setup: Setup<FlyingColors>) => State = engine.createGame;
/** The state after an action. Throws `IllegalActionError` unless `legalActions` offers it. */
export const applyAction: (state: State, action: Action) => State = engine.applyAction;
/** The state after several actions, all or nothing, with the events of them all. */
export const applyActions: (state: State, actions: readonly Action[]) => State = engine.applyActions;
/** Ends the game at once, with a loss for that seat. */
export const concede: (state: State, player: Player) => State = engine.concede;
/** `null` if the action is legal, or else the refusal that `applyAction` would throw. */
export const checkAction: (state: State, action: unknown) => Refusal | null = engine.checkAction;
/** One decision for each seat that may act now. Empty only at the end. */
export const pendingDecisions: (state: State) => readonly Decision<Player>[] = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions: (state: State, player: Player) => readonly Action[] = engine.legalActions;
/** All that a seat may know and no more. `null` gives a spectator's view. */
export const viewFor: (state: State, player: Player | null) => View = engine.viewFor;
/** How the game ended, or `null` while it goes on. */
export const outcome: (state: State) => Outcome<Player> | null = engine.outcome;
/** The state as JSON text. It holds the dice and both hands. */
export const saveGame: (state: State) => string = engine.saveGame;
/** The state in a save. Throws `InvalidDataError` for a bad one. */
export const loadGame: (text: string) => State = engine.loadGame;
/** An action in one plain English sentence, for a button. */
export const describeAction: (view: View, action: Action) => string = engine.describeAction;
/** An event in one plain English sentence, for a log. */
export const describeEvent: (view: View, event: GameEvent) => string = engine.describeEvent;
/** The computer captain's choice among the legal actions, made from the view alone. */
export const suggestAction: (view: View, legal: readonly Action[], seed: string | number) => Action =
  engine.suggestAction;
