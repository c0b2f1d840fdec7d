// What a seat can leave for the host to do, and what a game says about it. The host carries it out.
import type { BaseAction, GameTypes } from './base-types.js';

/**
 * Some fields of an action, which match every offer that has them. In place of a value, `{ sameAs: 'target' }` stands
 * for that field of the latest event that has one, among those of the last action.
 */
export interface AnswerPattern {
  /** The type of action. */
  readonly type: string;
  readonly [field: string]: unknown;
}

/** How long an order stands. */
export interface OrderTerm {
  /** A name for it, which the host only gives back. */
  readonly id?: string | undefined;
  /** It ends with this turn. */
  readonly lastTurn?: number | undefined;
  /** It ends at the first event of one of these types that a spectator sees. */
  readonly stopOn?: readonly string[] | undefined;
}

/** The questions that an order answers. It answers every one of them, whatever is on offer. */
export interface OrderScope<Kind extends string = string> extends OrderTerm {
  /** The kinds of decision. */
  readonly kinds: readonly Kind[];
  /** Only while this one of the game's `conditions` holds. */
  readonly when?: string | undefined;
  /** Only if the seat's last question was of one of these kinds, and an order answered it. */
  readonly after?: readonly Kind[] | undefined;
}

/** A fixed answer. */
export interface AnswerOrder<Kind extends string = string> extends OrderScope<Kind> {
  /** Marks it as a fixed answer. */
  readonly type: 'answer';
  /** The first that is on offer is taken. If none is, the computer chooses, since a pause would show what the seat lacks. */
  readonly answers: readonly AnswerPattern[];
}

/** Questions that are left to the computer. */
export interface ComputerOrder<Kind extends string = string> extends OrderScope<Kind> {
  /** Marks them as the computer's. */
  readonly type: 'computer';
}

/** Moves to make one after another. Unless it says otherwise, it stands for this turn and the next, or until one of the game's `alarms`. */
export interface QueueOrder<Kind extends string = string> extends OrderTerm {
  /** Marks it as a queue. */
  readonly type: 'queue';
  /** Each waits for a question of its kind. The queue stops at one that is then not on offer. */
  readonly moves: readonly { readonly kind: Kind; readonly action: BaseAction }[];
}

/** A secret instruction that the host carries out for a seat. It is plain JSON. */
export type StandingOrder<Kind extends string = string> = AnswerOrder<Kind> | ComputerOrder<Kind> | QueueOrder<Kind>;

/** What a game offers for standing orders. */
export interface StandingOrders<Kind extends string = string> {
  /** A set for play by post, which leaves the computer no manoeuvre and no attack. */
  readonly recommended: readonly StandingOrder<Kind>[];
  /** A sentence for each `id` in that set, in the engine's language. Orders that share an id go together. */
  readonly titles: Readonly<Record<string, string>>;
  /** The types of event that change the position in a way that matters, and so stop a queue. */
  readonly alarms: readonly string[];
  /** What an order's `when` may name. */
  readonly conditions: readonly string[];
}

/** Standing orders as a game's author gives them. Each recommended `id` has the message `order.<id>`. */
export interface OrderRules<T extends GameTypes> {
  /** The set for play by post. */
  readonly recommended: readonly (StandingOrder<T['DecisionKind']> & { readonly id: string })[];
  /** The types of event that stop a queue. */
  readonly alarms: readonly T['Event']['type'][];
  /** Whether each condition holds for a seat. It is given a spectator's view, so it cannot test a secret. */
  readonly conditions?: Readonly<
    Record<string, { holds(view: T['View'], seat: T['Player'], pack: T['Pack']): boolean }['holds']>
  >;
}
