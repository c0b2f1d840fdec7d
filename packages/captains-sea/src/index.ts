/**
 * Captain's Sea: frigate duels with hidden maneuvers.
 * @module captains-sea
 */
import type { Decision, Engine, OptionalRule, Outcome, Refusal, ScenarioSummary, Setup } from '@age-of-sail/core';
import type * as z from 'zod';
import type { Pack } from './pack/schema.js';
import { type CaptainsSea, engine, type State } from './public.js';
import type { Scenario } from './scenarios/schema.js';
import type { Player } from './terms.js';
import type { Action, GameEvent, View } from './types.js';

export type { Pose, Square } from './concepts/grid.js';
export { POINT_OF_SAIL } from './concepts/wind.js';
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
export { type CaptainsSea, engine, type State } from './public.js';
export { designScenario, type ScenarioDesign } from './scenarios/design.js';
export type { Scenario } from './scenarios/schema.js';
export type { Tasks } from './ship.js';
export type { Aim, Battery, End, Maneuver, Player, Section, Shot, Task, WindPosition } from './terms.js';
export type { Action, GameEvent, ShipView, View } from './types.js';
export type { Score } from './victory/score.js';

/** The same rules over other components. Throws `InvalidDataError` for a bad pack. */
export const createEngine: (pack: unknown) => Engine<CaptainsSea> = engine.createEngine;
/** The ten historical duels, and the three-ship action. */
export const scenarios: readonly ScenarioSummary<Player>[] = engine.scenarios;
/** Bidding for sides, and the options for several ships. */
export const optionalRules: readonly OptionalRule[] = engine.optionalRules;
/** Every code that a refusal can have, with its meaning. */
export const refusalCodes: Readonly<Record<string, string>> = engine.refusalCodes;
/** Starts a game, and runs it to its first decision. Throws `InvalidDataError` for a bad set-up. */
export const createGame: (setup: Setup<CaptainsSea>) => State = engine.createGame;
/** The state after an action. Throws `IllegalActionError` unless `legalActions` offers it. */
export const applyAction: (state: State, action: Action) => State = engine.applyAction;
/** The state after several actions, all or nothing, with the events of them all. */
export const applyActions: (state: State, actions: readonly Action[]) => State = engine.applyActions;
/** §18.0 A voluntary strike: ends the game at once, with a loss for that seat. */
export const concede: (state: State, player: Player) => State = engine.concede;
/** `null` if the action is legal, or else the refusal that `applyAction` would throw. */
export const checkAction: (state: State, action: unknown) => Refusal | null = engine.checkAction;
/** One decision for each seat that may act now. Empty only at the end. */
export const pendingDecisions: (state: State) => readonly Decision<Player | 'chance'>[] = engine.pendingDecisions;
/** Every action that a seat may take now. */
export const legalActions: (state: State, player: Player | 'chance') => readonly Action[] = engine.legalActions;
/** All that a seat may know and no more. `null` gives a spectator's view. */
export const viewFor: (state: State, player: Player | 'chance' | null) => View = engine.viewFor;
/** How the game ended, or `null` while it goes on. */
export const outcome: (state: State) => Outcome<Player> | null = engine.outcome;
/** The state as JSON text. It holds both sides' secrets. */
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
