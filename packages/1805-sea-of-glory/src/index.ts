/**
 * 1805: Sea of Glory, the Trafalgar campaign with hidden blocks.
 * @module 1805-sea-of-glory
 */
import type { Decision, Engine, OptionalRule, Outcome, Refusal, ScenarioSummary, Setup } from '@age-of-sail/core';
import type * as z from 'zod';
import type { Pack } from './pack/schema.js';
import { engine, type SeaOfGlory, type State } from './public.js';
import type { Scenario } from './scenarios/schema.js';
import type { Side as Player } from './terms.js';
import type { Action, GameEvent } from './types.js';
import type { View } from './view-schema.js';

export {
  blockadeMinimum,
  describePlace,
  describeReport,
  hexOfPlace,
  previewSearch,
  samePlace,
  strengthOf,
} from './helpers.js';
export { type ChartHex, type ChartPoint, chartHexes, projectToChart } from './map/atlas.js';

export { type Route, routesOf } from './movement/routes.js';
export { defaultPack } from './pack/index.js';
export type { Pack } from './pack/schema.js';
export type { Block, Commander, Harbour, Place, Report, Ship } from './pieces.js';
export { engine, type SeaOfGlory, type State } from './public.js';
export type { Scenario } from './scenarios/schema.js';
export type { Area, MapId, Side as Player, TrackId } from './terms.js';
export type { Action, GameEvent, Options } from './types.js';
export type { Contact, View } from './view-schema.js';

/** The campaign and the Trafalgar scenario. */
export const scenarios: readonly ScenarioSummary<Player>[] = engine.scenarios;
/** The optional rules. */
export const optionalRules: readonly OptionalRule[] = engine.optionalRules;
/** Every refusal code, with its meaning. */
export const refusalCodes: Readonly<Record<string, string>> = engine.refusalCodes;
/** Sets up a game. */
export const createGame: (setup: Setup<SeaOfGlory>) => State = engine.createGame;
/** The same API over other components. */
export const createEngine: (pack: unknown) => Engine<SeaOfGlory> = engine.createEngine;
/** The state after an action. Throws `IllegalActionError`. */
export const applyAction: (state: State, action: Action) => State = engine.applyAction;
/** The state after several actions, all or nothing, with the events of them all. */
export const applyActions: (state: State, actions: readonly Action[]) => State = engine.applyActions;
/** Ends the game with a loss for that seat. */
export const concede: (state: State, player: Player) => State = engine.concede;
/** Null, or the refusal that `applyAction` would throw. */
export const checkAction: (state: State, action: unknown) => Refusal | null = engine.checkAction;
/** One question for each seat that may act now. */
export const pendingDecisions: (state: State) => readonly Decision<Player | 'chance'>[] = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions: (state: State, player: Player | 'chance') => readonly Action[] = engine.legalActions;
/** All that a seat may know; `null` gives a spectator's view. */
export const viewFor: (state: State, player: Player | 'chance' | null) => View = engine.viewFor;
/** How the game ended, or null. */
export const outcome: (state: State) => Outcome<Player> | null = engine.outcome;
/** A state as JSON text. */
export const saveGame: (state: State) => string = engine.saveGame;
/** A state from saved text. Throws `InvalidDataError`. */
export const loadGame: (text: string) => State = engine.loadGame;
/** An action in one sentence. */
export const describeAction: (view: View, action: Action) => string = engine.describeAction;
/** An event in one sentence. */
export const describeEvent: (view: View, event: GameEvent) => string = engine.describeEvent;
/** The computer admiral's choice, made from the view alone. */
export const suggestAction: (view: View, legal: readonly Action[], seed: string | number) => Action =
  engine.suggestAction;
/** The zod schema of a state. */
export const stateSchema: z.ZodType<State> = engine.stateSchema;
/** The zod schema of an action. */
export const actionSchema: z.ZodType<Action> = engine.actionSchema;
/** The zod schema of an event. */
export const eventSchema: z.ZodType<GameEvent> = engine.eventSchema;
/** The zod schema of a view. */
export const viewSchema: z.ZodType<View> = engine.viewSchema;
/** The zod schema of a scenario. */
export const scenarioSchema: z.ZodType<Scenario> = engine.scenarioSchema;
/** The zod schema of a pack. */
export const packSchema: z.ZodType<Pack> = engine.packSchema;
