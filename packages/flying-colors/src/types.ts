// The game's types, all inferred from its schemas, and core's frame builders for them.
import type * as core from '@age-of-sail/core';
import type { DeepReadonly } from '@age-of-sail/core';
import { frameBuilders } from '@age-of-sail/core/authoring';
import type * as z from 'zod';
import type { actionSchema } from './actions.js';
import type { eventSchema } from './events.js';
import type { options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { positionShape, shipSchema } from './records.js';
import type { Scenario } from './scenarios/schema.js';
import type { stateSchema } from './state.js';
import type { viewSchema } from './view-schema.js';

export type { Pack };

/** A seat, named after the side that it usually plays, such as `british`. */
export type Player = string;
/** The whole position, secrets included. */
export interface State extends DeepReadonly<z.infer<typeof stateSchema>> {}
/** What a seat may do. */
export type Action = DeepReadonly<z.infer<typeof actionSchema>>;
/** What may happen. */
export type GameEvent = DeepReadonly<z.infer<typeof eventSchema>>;
/** What one seat may know. */
export interface View extends DeepReadonly<z.infer<typeof viewSchema>> {}

/** The optional rules that a caller may switch on. */
export type Options = core.OptionChoices<typeof options>;

/** The types of Flying Colors, for code that is written for any game. */
export interface FlyingColors {
  /** A seat. */
  readonly Player: Player;
  /** The whole position. */
  readonly State: State;
  /** What a seat may do. */
  readonly Action: Action;
  /** What may happen. */
  readonly Event: GameEvent;
  /** What one seat may know. */
  readonly View: View;
  /** The components. */
  readonly Pack: Pack;
  /** A battle. */
  readonly Scenario: Scenario;
  /** A battle as a caller writes it. */
  readonly ScenarioInput: Scenario;
  /** What a caller may pass as `options`. */
  readonly Options: Options;
}

/** What a state and a view have in common, so that one rule serves the engine and a UI. */
export type Position = Pick<State, keyof typeof positionShape | 'options' | 'turn'>;
/** A ship or a battery. */
export interface Ship extends DeepReadonly<z.infer<typeof shipSchema>> {}
/** A commander. */
export type Commander = State['commanders'][number];
/** One of the two sides. */
export type Side = State['sides'][number];
/** Two ships that are fouled or grappled. */
export type Link = State['links'][number];
/** The activation of one ship. */
export type Activation = NonNullable<State['activation']>;
/** Hits that are yet to be marked. */
export type Blow = Activation['held'][number];
/** Hits of each kind. */
export type Hits = Blow['hits'];
/** A position and its pack, to be read. */
export type Context = core.Context<FlyingColors>;
/** A position in the middle of a step, to be changed. */
export type Game = core.Game<FlyingColors>;
/** A frame of one kind, or any. */
export type Frame<Kind = string> = core.FrameOf<FlyingColors, Kind>;
/** A player's action of some types, or any. */
export type Move<Type = string> = Exclude<Extract<Action, { type: Type }>, core.ChanceAction>;
/** The guns that fire one shot. */
export type Guns = Move<'fire'>['guns'];
/** What a shot is aimed at. */
export type Aim = Move<'shoot'>['aim'];

type Builders = core.FrameBuilders<FlyingColors>;

const builders: Builders = frameBuilders();

/** Builds a frame that asks nothing. */
export const procedure: Builders['procedure'] = builders.procedure;
/** Builds a frame that asks one side one question. */
export const decision: Builders['decision'] = builders.decision;
/** Builds a frame of secret picks. */
export const sealed: Builders['sealed'] = builders.sealed;
/** Builds what may be done at any time. */
export const anyTime: Builders['anyTime'] = builders.anyTime;
