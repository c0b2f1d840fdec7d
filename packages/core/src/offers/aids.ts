// The player aids that every game's `queries` has under the same names. All take a view, so they also run on a client.
import type { Die, Modifier } from '../dice/rolls.js';
import type { BaseAction, GameTypes } from '../engine.js';
import type { WordedMessage } from '../text/message.js';

/** One addition to a roll, a rating or a score. */
export interface Term extends Modifier {
  /** Its rulebook section; `null` for a house rule's. */
  readonly rule: string | null;
}

/** Dice that have been rolled, or will be. */
export interface DiceThrow {
  /** Which die. */
  readonly die: Die;
  /** How many. */
  readonly count: number;
  /** The faces as they fell; none before the roll. */
  readonly faces: readonly number[];
  /** Whether each die takes the terms, and succeeds, alone. Otherwise they are added. */
  readonly isEach: boolean;
}

/** One sum, laid out to be checked against the printed charts. */
export interface Working {
  /** What it is for. */
  readonly title: string;
  /** The ship or side whose dice they are, if they are anybody's. */
  readonly owner: string | null;
  /** `null` for a rating that is not rolled for. */
  readonly dice: DiceThrow | null;
  /** The base, if there is one, and each modifier. */
  readonly terms: readonly Term[];
  /** What it all comes to; `null` before the roll, or where each die counts alone. */
  readonly total: number | null;
  /** The lowest total that succeeds, if it must be high. */
  readonly atLeast?: number | undefined;
  /** The highest total that succeeds, if it must be low. */
  readonly atMost?: number | undefined;
  /** Each cell that was read, and what was then done to it, in a sentence. */
  readonly readings: readonly string[];
}

/** One thing that may come of an action. */
export interface Likelihood extends WordedMessage {
  /** From 0 to 1. */
  readonly probability: number;
}

/** The odds of one way to carry out an action, if nobody plays a card or fires first. */
export interface Prospect {
  /** The way and its worth in one line, for comparing it with others. */
  readonly summary: string;
  /** The figures that it will be rolled with. */
  readonly workings: readonly Working[];
  /** What may come of it. The probabilities add up to 1. */
  readonly results: readonly Likelihood[];
}

/** Many picks for one click. A UI takes the `actions`, and asks again for as long as an order of this `id` `followsOn`. */
export interface OrderForMany<Action extends BaseAction = BaseAction> extends WordedMessage {
  /** Its next actions. The first is on offer; stop at a later one that is not, since another question has come between. */
  readonly actions: readonly Action[];
  /** Whether it may be taken unasked, straight after an order of the same `id`. */
  readonly followsOn: boolean;
}

/** A sentence with the rulebook section behind it. */
export interface Ruling extends WordedMessage {
  /** The section. */
  readonly rule: string;
}

/** A way to win, or a step towards it. */
export interface VictoryCondition extends Ruling {
  /** `hidden` where it may be done, and this seat cannot know. */
  readonly status: 'open' | 'done' | 'lapsed' | 'hidden';
}

/** One seat's score, as far as the viewer knows it. */
export interface SeatScore {
  /** The seat. */
  readonly player: string;
  /** The sum of its parts. */
  readonly total: number;
  /** What it is made of. */
  readonly parts: readonly Term[];
}

/** How the game stands. */
export interface ScoreSheet {
  /** Each seat's score. */
  readonly scores: readonly SeatScore[];
  /** Whether secrets may add to the scores, or take from them. */
  readonly isPartial: boolean;
  /** How it can be won. */
  readonly conditions: readonly VictoryCondition[];
}

/** The queries that every game has. `history` is the events of the seat's log so far, the latest last. */
export interface Aids<T extends GameTypes = GameTypes> {
  /** The orders for many that fit the present question. */
  ordersForMany(
    view: T['View'],
    legal: readonly T['Action'][],
    history?: readonly T['Event'][],
  ): readonly OrderForMany<T['Action']>[];
  /** The odds of a shot, a boarding or a search, while it can still be declined; none for any other action. */
  oddsOf(view: T['View'], action: T['Action']): readonly Prospect[];
  /** The whole working of an event. `history` need hold only the few events before it. */
  workingOf(view: T['View'], event: T['Event'], history?: readonly T['Event'][]): readonly Working[];
  /** The score's parts, and the victory conditions. */
  scoreSheet(view: T['View'], history?: readonly T['Event'][]): ScoreSheet;
  /** Why a UI should ask before an action, which takes a piece off the map. Sovereign of the Seas has no such edge. */
  warningFor?(view: T['View'], action: T['Action']): Ruling | null;
}
