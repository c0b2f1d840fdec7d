// The game's types as rule code sees them. No type that index.ts exports may lead here: see `Types` in game.ts.
import type * as core from '@age-of-sail/core/authoring';
import { buildersFor } from '@age-of-sail/core/authoring';

/** The game's types. game.ts fills them in from the list of chapters, so that no rule need import that list. */
// biome-ignore lint/suspicious/noEmptyInterface: it is merged with its other half.
export interface Types {}

/** A position in the middle of a step, to be changed. */
export type Game = core.Game<Types>;
/** A position, to be read. */
export type Context = core.Context<Types>;
/** A state, with the frames of its agenda. */
export type State = Types['State'];
/** What one seat may know. */
export type View = Types['View'];
/** Any frame, or those of some kinds. */
export type Frame<Kind = string> = core.FrameOf<Types, Kind>;
/** Where a frame can lie on the agenda. */
export type FramePlace = core.PlaceOf<Types>;
/** Any action of a player, or those of some types. */
export type Action<Type = string> = core.ActionOf<Types, Type>;
/** Why an action is refused: a code, with any parameters that the action does not hold. */
export type Cause = core.BareRefusal<Types['Messages']>;
/** A refusal's code alone. */
export type Code = Extract<Cause, string>;
/** An outcome, before it is put into words. */
export type Ending = core.BareOutcome<Types>;

/** Core's builders, with this game's types. */
export const {
  procedure,
  decision,
  sealed,
  anyTime,
  invariant,
  effect,
  actionExtras,
  eventExtras,
  modifier,
  when,
  message,
} = buildersFor<Types>();
