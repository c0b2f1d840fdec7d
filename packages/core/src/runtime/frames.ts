import type { GameTypes } from '../engine.js';
import type { ActionOf, AnyTimeRules, DecisionRules, FrameOf, FrameRules, Game, SealedRules } from './rules.js';

/** Builders that give a frame's code the types of its frame and of the actions that it takes. */
export interface FrameBuilders<T extends GameTypes> {
  /** A frame that asks nothing. */
  procedure<Kind extends FrameOf<T>['kind']>(
    kind: Kind,
    run: (game: Game<T>, frame: FrameOf<T, Kind>) => void,
  ): FrameRules<T, FrameOf<T, Kind>>;
  /** A frame that asks one side one question. */
  decision<Kind extends FrameOf<T>['kind'], Type extends ActionOf<T>['type']>(
    kind: Kind,
    rules: { readonly takes: readonly Type[] } & DecisionRules<T, FrameOf<T, Kind>, NoInfer<Type>>,
  ): FrameRules<T, FrameOf<T, Kind>>;
  /** A frame in which either side or both make a run of secret picks. */
  sealed<Kind extends FrameOf<T>['kind'], Type extends ActionOf<T>['type']>(
    kind: Kind,
    rules: { readonly takes: readonly Type[] } & SealedRules<T, FrameOf<T, Kind>, NoInfer<Type>>,
  ): FrameRules<T, FrameOf<T, Kind>>;
  /** What may be done at any time. */
  anyTime<Type extends ActionOf<T>['type']>(
    rules: { readonly takes: readonly Type[] } & AnyTimeRules<T, NoInfer<Type>>,
  ): AnyTimeRules<T>;
}

/** The frame builders for one game's types. */
export function frameBuilders<T extends GameTypes>(): FrameBuilders<T> {
  // Core passes a frame only the actions that it takes, so the narrow types may be forgotten here.
  // All the frames of one builder get one shape, which V8 reads much faster than many.
  return {
    procedure: (_kind, run) => ({ run }),
    decision: (_kind, { takes, ask, offers, refuse, answer, otherwise, assumed }) =>
      ({ takes, ask, offers, refuse, answer, otherwise, assumed }) as never,
    sealed: (_kind, { takes, ask, offers, refuse, resolve }) => ({ takes, ask, offers, refuse, resolve }) as never,
    anyTime: (rules) => rules as never,
  };
}

/** The frame of a kind that is nearest the top of the agenda, if there is one. */
export function nearestFrame<Frame extends { readonly kind: string }, Kind extends Frame['kind']>(
  state: { readonly agenda: readonly Frame[] },
  kind: Kind,
): Extract<Frame, { kind: Kind }> | undefined {
  return state.agenda.findLast((frame): frame is Extract<Frame, { kind: Kind }> => frame.kind === kind);
}
