import type { DeepReadonly } from '@age-of-sail/core';
import {
  type ActionOf,
  type Context,
  type FrameBuilders,
  frameBuilders,
  type Game,
  type OptionChoices,
} from '@age-of-sail/core/authoring';
import type * as z from 'zod';
import type { actionSchema } from './actions.js';
import type { eventSchema } from './events.js';
import type { Side } from './nations.js';
import type { options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { Scenario } from './scenarios/schema.js';
import type { stateSchema } from './state.js';
import type { viewSchema } from './view-schema.js';

/** A seat. It plays the side of its name unless sides are bid for (11.E). */
export type Player = Side;
/** The whole position, for the host alone. */
export interface State extends DeepReadonly<z.infer<typeof stateSchema>> {}
/** Something that a seat may do. */
export type Action = DeepReadonly<z.infer<typeof actionSchema>>;
/** Something that happened. */
export type GameEvent = DeepReadonly<z.infer<typeof eventSchema>>;
/** What one seat may know. */
export interface View extends DeepReadonly<z.infer<typeof viewSchema>> {}
/** The optional rules as a caller chooses them. */
export type Options = OptionChoices<typeof options>;

/** The game's types, for code that works with any engine. */
export interface SovereignSeas {
  /** A seat. */
  readonly Player: Player;
  /** The whole position. */
  readonly State: State;
  /** Something that a seat may do. */
  readonly Action: Action;
  /** Something that happened. */
  readonly Event: GameEvent;
  /** What one seat may know. */
  readonly View: View;
  /** The components. */
  readonly Pack: Pack;
  /** A scenario. */
  readonly Scenario: Scenario;
  /** A scenario as a caller writes it. */
  readonly ScenarioInput: Scenario;
  /** The optional rules as a caller chooses them. */
  readonly Options: Options;
}

/** A position to be read. */
export type Position = Context<SovereignSeas>;
/** A position to be changed. */
export type Play = Game<SovereignSeas>;
/** A player's action, of any type or of those given. */
export type Order<Type = string> = ActionOf<SovereignSeas, Type>;

const builders: FrameBuilders<SovereignSeas> = frameBuilders();
/** Builds a frame that asks nothing. */
export const procedure: FrameBuilders<SovereignSeas>['procedure'] = builders.procedure;
/** Builds a frame that asks one side one question. */
export const decision: FrameBuilders<SovereignSeas>['decision'] = builders.decision;
/** Builds a frame that takes secret picks from either side or both. */
export const sealed: FrameBuilders<SovereignSeas>['sealed'] = builders.sealed;
