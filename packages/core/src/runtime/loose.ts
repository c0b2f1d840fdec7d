// The runtime works on the fields that every game has. `buildEngine` restores a game's own types at the boundary.

import type { Chance, ChanceResult } from '../dice/rolls.js';
import type { BaseAction, BaseFrame, BasePack, BaseState, Decision, GameTypes } from '../engine.js';
import { must } from '../errors.js';
import type { FrameRules, Rules } from './rules.js';

/** Any game's rules. */
export type AnyRules = Rules<GameTypes>;

/** What an action did that its events may not show. */
export interface Trace {
  /** What the seeded dice gave, in order. */
  readonly rolls: readonly ChanceResult[];
  /** The seats whose secrets bore on it. */
  readonly secretsRead: readonly string[];
}

/** A state at rest, with what has been worked out about it. */
export interface Position {
  readonly state: BaseState;
  readonly pack: BasePack;
  readonly pending: readonly Decision[];
  /** What the `'chance'` seat is asked for, if it is. */
  readonly chance: Chance | null;
  /** The offers for each pending decision, once they have been asked for. */
  readonly offers: (readonly BaseAction[] | undefined)[];
  /** How the last action went, if this engine has just played it. */
  readonly trace: Trace | null;
}

/** The frame that is next. */
export const topFrame = (state: BaseState): BaseFrame =>
  must(state.agenda[state.agenda.length - 1], 'The next frame on the agenda');

/** The code for a frame. */
export const codeFor = (rules: AnyRules, frame: BaseFrame): FrameRules<GameTypes, BaseFrame> =>
  rules.frames[frame.kind] as FrameRules<GameTypes, BaseFrame>;

/** A seat's answers so far in a sealed choice. */
export const picksOf = (state: Pick<BaseState, 'picks'>, player: string): readonly BaseAction[] =>
  state.picks?.[player] ?? [];

/** Whether any other seat has answered in the sealed choice that is open. */
export const othersHavePicked = (state: BaseState, player: string): boolean =>
  state.players.some((seat) => seat !== player && picksOf(state, seat).length > 0);
