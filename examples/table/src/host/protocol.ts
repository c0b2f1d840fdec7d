// What passes between the page and the host. Nothing here holds a state, a seed in play or another side's view.
import type { BaseAction, BaseView, Decision, Modifier, OptionalRule, Roll, Setup } from 'age-of-sail/core';
import type { GameId } from '../games/catalogue.js';

/** Who plays each seat. */
export type Seating = Readonly<Record<string, 'human' | 'computer'>>;

/** How long the computer lingers on each thing that can be seen to happen, in milliseconds. */
export const PACES = { slow: 600, steady: 140, fast: 0 } as const;

/** What a player may change during a game. */
export interface Preferences {
  readonly pace: keyof typeof PACES;
  readonly autoSkip: boolean;
}

/** A scenario on the start screen. */
export interface ScenarioChoice {
  readonly title: string;
  readonly players: readonly string[];
  readonly scenario: Setup['scenario'];
  /** The optional rules that it switches on itself. */
  readonly brings: readonly string[];
}

/** An optional rule on the start screen. A setting is one of some words, or else a number. */
export interface OptionChoice extends OptionalRule {
  readonly settings: readonly { readonly name: string; readonly words: readonly string[] | null }[];
}

/** What the start screen offers for one game. */
export interface Menu {
  readonly scenarios: readonly ScenarioChoice[];
  readonly optionalRules: readonly OptionChoice[];
}

/** A legal action with its sentence. */
export interface Offer<Action extends BaseAction = BaseAction> {
  readonly action: Action;
  readonly label: string;
  /** Whether the host has a forecast for it. */
  readonly isRisky: boolean;
}

/** One line of the log. */
export interface LogLine {
  readonly index: number;
  readonly opensTurn: boolean;
  readonly text: string;
  readonly rule: string;
  readonly rolls: readonly Roll[];
}

/** The figures that a roll will be made with. */
export interface Workings {
  readonly title: string;
  readonly modifiers: readonly Modifier[];
}

/** What is known of an action before its dice are rolled. */
export interface Forecast {
  readonly workings: readonly Workings[];
  readonly chances: readonly { readonly value: string; readonly probability: number }[];
  readonly note: string;
}

/** All that the page shows. */
export interface Snapshot {
  /** Names the snapshot, so that a late answer is ignored. A count would tell how many secret picks were made. */
  readonly ticket: string;
  /** Changes when another game is started or opened. */
  readonly sitting: string;
  readonly game: GameId;
  readonly seating: Seating;
  /** The side that each seat plays: its namesake, unless bidding has changed that. */
  readonly sides: Readonly<Record<string, string>>;
  readonly view: BaseView;
  /** The seat that must take the screen before anything more is shown. */
  readonly coverFor: string | null;
  readonly question: Decision | null;
  readonly offers: readonly Offer[];
  readonly log: readonly LogLine[];
  readonly isPaused: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whatever has gone wrong in the background. */
  readonly trouble: string | null;
}
