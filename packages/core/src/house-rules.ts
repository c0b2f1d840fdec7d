// What a user writes to change a game's rules without a fork. docs/house-rules.md has examples.

import type { BaseEvent, GameTypes, HouseStamp } from './base-types.js';
import type { BareModifier, Die, Roll } from './dice/rolls.js';

/** A modifier of your own. */
export interface HouseModifier {
  /** A few words for the log. They stay as they are in every language. */
  readonly reason: string;
  /** What it adds: a whole number. */
  readonly value: number;
}

/** A roll that is about to be made or previewed. */
export interface PlannedRoll<Params = object> {
  /** Whose it is and what it is for: the parameters of its label. */
  readonly params: Params;
  /** What is added so far. */
  readonly modifiers: readonly BareModifier[];
  /** The lowest total that succeeds, if it has to be high. */
  readonly atLeast?: number | undefined;
  /** The highest total that succeeds, if it has to be low. */
  readonly atMost?: number | undefined;
}

/** How a house rule changes a roll. Only a threshold that the roll has can be moved. */
export interface RollChange {
  /** Further modifiers. */
  readonly add?: readonly HouseModifier[] | undefined;
  /** The ids of the modifiers that do not count, such as `modifier.frigates`. */
  readonly drop?: readonly string[] | undefined;
  /** The lowest total that succeeds. */
  readonly atLeast?: number | undefined;
  /** The highest total that succeeds. */
  readonly atMost?: number | undefined;
}

/** A roll of your own. */
export interface HouseRoll extends Omit<RollChange, 'drop'> {
  /** What it is for, in a few words that follow "for". */
  readonly label: string;
  /** Which die. */
  readonly die: Die;
  /** How many are rolled and added; 1 if left out. */
  readonly count?: number | undefined;
}

/** What a house rule may do when it follows an event. All of it is public. */
export interface HouseGame<T extends GameTypes = GameTypes> {
  /** The position once the step that gave the event is done. It holds both sides' secrets. */
  readonly state: T['State'];
  /** Rolls the game's dice, and logs the roll. `made` says whether it met its threshold. */
  roll(request: HouseRoll): Roll & { readonly made: boolean };
  /** Logs a sentence. */
  say(text: string): void;
  /** Carries out effects from the game's vocabulary, each as the game's own rules would. */
  apply(...effects: readonly T['Effect'][]): void;
}

/** What a hook gives when it has nothing to say. */
export type Nothing = undefined | null | false;

/** A user's own rules. Each hook must be pure, and must not change what it is given. */
export interface HouseRules<T extends GameTypes = GameTypes> extends HouseStamp {
  /** By the id of a roll, a change to it. Play gives it the state and a preview a view, so read only what both have. */
  readonly rolls?: {
    readonly [Id in keyof T['RollParams']]?: {
      change(roll: PlannedRoll<T['RollParams'][Id]>, position: T['State'] | T['View']): RollChange | Nothing;
    }['change'];
  };
  /**
   * The sentence that refuses an offer, or nothing if it may stand. It sees only that seat's view, so it can give no
   * secret away. Where it would forbid every answer to a question, it forbids none.
   */
  forbid?(action: T['Action'], view: T['View']): string | Nothing;
  /** By the type of an event, what follows it. A secret event comes in its full form. */
  readonly after?: {
    readonly [Event in T['Event'] as Event['type']]?: { follow(event: Event, game: HouseGame<T>): void }['follow'];
  };
}

/** The event that tells of a house rule's own roll or sentence. */
export interface HouseRuleEvent extends BaseEvent {
  /** A house rule rolled, or had something to say. */
  readonly type: 'houseRule';
  /** The id of the house rules. */
  readonly name: string;
  /** The sentence, or what the roll was for. */
  readonly text: string;
  /** The roll, if there was one. */
  readonly roll: Roll | null;
}
