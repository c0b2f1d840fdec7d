// What a seat can leave for the host to do, and what a game says about it. The host carries it out.
import type { BaseAction, BasePack, BaseView } from './engine.js';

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
export interface OrderScope extends OrderTerm {
  /** The kinds of decision. */
  readonly kinds: readonly string[];
  /** Only while this one of the game's `conditions` holds. */
  readonly when?: string | undefined;
  /** Only if the seat's last question was of one of these kinds, and an order answered it. */
  readonly after?: readonly string[] | undefined;
}

/** A fixed answer. */
export interface AnswerOrder extends OrderScope {
  /** Marks it as a fixed answer. */
  readonly type: 'answer';
  /** The first that is on offer is taken. If none is, the computer chooses, since a pause would show what the seat lacks. */
  readonly answers: readonly AnswerPattern[];
}

/** Questions that are left to the computer. */
export interface ComputerOrder extends OrderScope {
  /** Marks them as the computer's. */
  readonly type: 'computer';
}

/** Moves to make one after another. Unless it says otherwise, it stands for this turn and the next, or until one of the game's `alarms`. */
export interface QueueOrder extends OrderTerm {
  /** Marks it as a queue. */
  readonly type: 'queue';
  /** Each waits for a question of its kind. The queue stops at one that is then not on offer. */
  readonly moves: readonly { readonly kind: string; readonly action: BaseAction }[];
}

/** A secret instruction that the host carries out for a seat. It is plain JSON. */
export type StandingOrder = AnswerOrder | ComputerOrder | QueueOrder;

/** Something that an order can wait for. */
export interface OrderCondition {
  /** Whether it is so for that seat. It is given a spectator's view, so it cannot test a secret. */
  holds(view: BaseView, seat: string, pack: BasePack): boolean;
}

/** What a game offers for standing orders. */
export interface StandingOrders {
  /** A set for play by post, which leaves every movement and attack to the player. */
  readonly recommended: readonly StandingOrder[];
  /** A sentence for each `id` in that set. Orders that share an id go together. */
  readonly titles: Readonly<Record<string, string>>;
  /** The types of event that change the position in a way that matters, and so stop a queue. */
  readonly alarms: readonly string[];
  /** What an order's `when` may name. */
  readonly conditions: Readonly<Record<string, OrderCondition>>;
}

/** Those of a game that says nothing of them. */
export const NO_STANDING_ORDERS: StandingOrders = { recommended: [], titles: {}, alarms: [], conditions: {} };
