import type * as core from '@age-of-sail/core';
import { frameBuilders } from '@age-of-sail/core/authoring';
import type * as z from 'zod';
import type { actionSchema } from './actions.js';
import type { eventSchema } from './events.js';
import type { Options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { Scenario } from './scenarios/schema.js';
import type { stateSchema } from './state.js';
import type { Player } from './terms.js';
import type { viewSchema } from './view-schema.js';

/** The whole position, with both sides' secrets. */
export interface State extends core.DeepReadonly<z.infer<typeof stateSchema>> {}
/** Something that a player does. `type` narrows the rest. */
export type Action = core.DeepReadonly<z.infer<typeof actionSchema>>;
/** Something that happened. `type` narrows the rest. */
export type GameEvent = core.DeepReadonly<z.infer<typeof eventSchema>>;
/** All that one seat may know. */
export interface View extends core.DeepReadonly<z.infer<typeof viewSchema>> {}
/** A ship as one seat knows her. */
export type ShipView = View['ships'][number];

/** The game's types, for code that is written for any `Engine`. */
export interface CaptainsSea {
  /** A seat. */
  readonly Player: Player;
  /** The whole position. */
  readonly State: State;
  /** Something that a player does. */
  readonly Action: Action;
  /** Something that happened. */
  readonly Event: GameEvent;
  /** All that one seat may know. */
  readonly View: View;
  /** The components. */
  readonly Pack: Pack;
  /** A scenario card. */
  readonly Scenario: Scenario;
  /** A scenario card of the caller's own. */
  readonly ScenarioInput: Scenario;
  /** The optional rules. */
  readonly Options: Options;
}

/** A position to be read. */
export type Context = core.Context<CaptainsSea>;
/** A position to be changed. */
export type Game = core.Game<CaptainsSea>;
/** Any frame, or one of a kind. */
export type Frame<Kind = string> = core.FrameOf<CaptainsSea, Kind>;
/** Any action of a player, or one of some types. */
export type Order<Type = string> = core.ActionOf<CaptainsSea, Type>;
/** §11.4 One attack of an impulse. */
export type Attack = State['attacks'][number];
/** §11.0 Guns that have been ordered to fire. */
export type FireOrder = State['orders'][number];
/** One ship's dice in a roll. */
export type Throw = Frame<'roll'>['throws'][number];

type Builders = core.FrameBuilders<CaptainsSea>;
const builders: Builders = frameBuilders();

/** A frame that asks nothing. */
export const procedure: Builders['procedure'] = builders.procedure;
/** A frame that asks one side one question. */
export const decision: Builders['decision'] = builders.decision;
/** A frame in which either side or both make a run of secret picks. */
export const sealed: Builders['sealed'] = builders.sealed;
