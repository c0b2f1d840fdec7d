// This game's types as core wants them, and the names by which rule code knows core's.
import type * as core from '@age-of-sail/core';
import { frameBuilders } from '@age-of-sail/core/authoring';
import type * as z from 'zod';
import type { actionSchema } from './actions.js';
import type { eventSchema } from './events.js';
import type { options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { Scenario } from './scenarios/schema.js';
import type { State } from './state.js';
import type { Side } from './terms.js';
import type { View } from './view-schema.js';

/** What a seat may do. */
export type Action = core.DeepReadonly<z.infer<typeof actionSchema>>;
/** What may happen. */
export type GameEvent = core.DeepReadonly<z.infer<typeof eventSchema>>;
/** The optional rules as a caller chooses them. */
export type Options = core.OptionChoices<typeof options>;

/** The types of this game, for code that is written once for any game. */
export interface SeaOfGlory {
  /** A seat. */
  readonly Player: Side;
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
  /** A scenario. */
  readonly Scenario: Scenario;
  /** A scenario as a caller writes it. */
  readonly ScenarioInput: Scenario;
  /** The optional rules as a caller chooses them. */
  readonly Options: Options;
}

/** A position, to be read. */
export type Context = core.Context<SeaOfGlory>;
/** A position, to be changed. */
export type Game = core.Game<SeaOfGlory>;
/** A frame, or those of one kind. */
export type Frame<Kind = string> = core.FrameOf<SeaOfGlory, Kind>;
/** A player's action, or those of some types. */
export type Order<Type = string> = core.ActionOf<SeaOfGlory, Type>;

type Builders = core.FrameBuilders<SeaOfGlory>;

const builders: Builders = frameBuilders<SeaOfGlory>();

/** Builds a frame that asks nothing. */
export const procedure: Builders['procedure'] = builders.procedure;
/** Builds a frame that asks one side one question. */
export const decision: Builders['decision'] = builders.decision;
/** Builds a frame of secret picks. */
export const sealed: Builders['sealed'] = builders.sealed;
/** Builds what may be done at any time. */
export const anyTime: Builders['anyTime'] = builders.anyTime;

/** The answer that closes a run of picks. */
export const done = (player: Side): Order<'done'> => ({ type: 'done', player });

/** Whether a run of picks has been closed. */
export const isClosed = (picks: readonly Order[]): boolean => picks.at(-1)?.type === 'done';

/** Notes that what happens next depends on both sides' secrets, so that neither can undo it. */
export function readBoth(game: Game): void {
  game.readSecret('british');
  game.readSecret('allied');
}
