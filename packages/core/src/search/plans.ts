// What a game tells the search: which ways of playing are worth comparing, how far to play them, and how a position stands.
import type { AuthorTypes } from '../authoring/declared.js';
import type { Random } from '../dice/random.js';
import type { ActionOf, Context } from '../runtime/context.js';

/** A way of playing: a choice among two or more legal actions, made from the view alone. */
export type Policy<T extends AuthorTypes> = {
  /** Makes the choice. */
  choose(view: T['View'], legal: readonly ActionOf<T>[], pack: T['Pack'], random: Random): ActionOf<T>;
}['choose'];

/** One of the things that a search compares. */
export interface Plan<T extends AuthorTypes> {
  /** What it does now: one of the legal actions. */
  readonly action: ActionOf<T>;
  /** How the seat goes on in a playout; as the quick player does, if left out. */
  readonly follow?: Policy<T> | undefined;
}

/** How a game is searched. */
export interface SearchRules<T extends AuthorTypes> {
  /** How many playouts a searched decision gets unless the caller says. */
  readonly playouts: number;
  /** By how many standard errors a plan must lead the first to be taken instead. */
  readonly caution: number;
  /** Whether each kind of roll has its own stream in a playout, so that plans which roll differently still meet the same chits and weather. */
  readonly sharesLuck?: boolean;
  /**
   * The plans, the one that is taken in doubt first and then the likeliest. If all begin alike, nothing is played out.
   * A game that tries its plans on a model of its own keeps within `playouts` there too.
   */
  plans(
    view: T['View'],
    legal: readonly ActionOf<T>[],
    pack: T['Pack'],
    random: Random,
    playouts: number,
  ): readonly Plan<T>[];
  /** Whether a playout that began at `start` has gone far enough, after that many actions. */
  isFarEnough(start: Context<T>, now: Context<T>, steps: number, player: T['Player']): boolean;
  /** The seat's prospects, from 0 to 1, in a sampled position. Of one that has ended, only the margin matters. */
  appraise(context: Context<T>, player: T['Player']): number;
}
