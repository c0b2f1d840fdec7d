// The runtime works on the fields that every game has. `buildEngine` restores a game's own types at the boundary.

import type * as z from 'zod';
import type { AuthorTypes, MessageTypes } from '../authoring/declared.js';
import type { Report } from '../data/report.js';
import type { Chance, ChanceResult } from '../dice/rolls.js';
import type { BaseAction, BaseFrame, BasePack, BaseState, BaseView, GameTypes, HouseStamp } from '../engine.js';
import { must } from '../errors.js';
import type { HouseRules } from '../house-rules.js';
import type { Language } from '../text/language.js';
import type { Params } from '../text/message.js';
import type { Vocabulary } from '../text/wording.js';
import type { OptionDefinitions } from './options.js';
import type {
  AnyTimeRules,
  Asking,
  Context,
  DecisionRules,
  Game,
  ProcedureRules,
  Rules,
  SealedRules,
} from './rules.js';

/** Any game's types. */
export interface AnyTypes extends AuthorTypes {
  readonly Messages: Readonly<Record<keyof MessageTypes, Readonly<Record<string, object>>>>;
}

/** Any game's rules, as its author gives them. */
export type AnyRules = Rules<AnyTypes>;

/** A position of any game, to be read. */
export type AnyContext = Context<AnyTypes>;

/** A position of any game, to be changed. */
export type AnyGame = Game<AnyTypes>;

/** The code for one kind of frame. */
export type AnyFrameRules =
  ProcedureRules<AnyTypes, BaseFrame> | DecisionRules<AnyTypes, BaseFrame> | SealedRules<AnyTypes, BaseFrame>;

/** A question of any game, before it is put into words. */
export type AnyAsking = Asking<AnyTypes>;

/** Any game's rules, assembled, in one language. */
export interface Runtime extends Omit<AnyRules, 'schemas'> {
  readonly schemas: {
    readonly [Name in
      | 'State'
      | 'Action'
      | 'Event'
      | 'Effect'
      | 'View'
      | 'Scenario'
      | 'Pack' as Lowercase<Name>]: z.ZodType<GameTypes[Name]>;
  };
  readonly frames: Readonly<Record<string, AnyFrameRules>>;
  readonly anyTime: AnyTimeRules<AnyTypes> | undefined;
  readonly invariants: readonly ((context: AnyContext, report: Report) => void)[];
  /** By message id, what works out the extra parameters of an action or an event. */
  readonly extras: Readonly<Record<string, (entry: object, view: BaseView, pack: BasePack) => Params>>;
  readonly effects: Readonly<Record<string, (game: AnyGame, effect: object, rule: string) => void>>;
  /** The user's house rules, if there are any, and how states name them. */
  readonly house: readonly HouseRules[] | undefined;
  readonly houseStamps: readonly HouseStamp[] | undefined;
  readonly options: OptionDefinitions;
  readonly decisionKinds: readonly string[];
  readonly rollIds: readonly string[];
  readonly refusalCodes: readonly string[];
  readonly vocabulary: Vocabulary;
}

/** What an action did that its events may not show. */
export interface Trace {
  /** What the seeded dice gave, in order. */
  readonly rolls: readonly ChanceResult[];
  /** The seats whose secrets bore on it. */
  readonly secretsRead: readonly string[];
  /** The house rules that followed its events. */
  readonly followedBy: readonly string[];
}

/** A state at rest, with what has been worked out about it. */
export interface Position {
  readonly state: BaseState;
  readonly pack: BasePack;
  readonly pending: readonly AnyAsking[];
  /** The language of the state's events and outcome. */
  readonly language: Language;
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
export const codeFor = (rules: Runtime, frame: BaseFrame): AnyFrameRules => rules.frames[frame.kind] as AnyFrameRules;

/** A seat's answers so far in a sealed choice. */
export const picksOf = (state: Pick<BaseState, 'picks'>, player: string): readonly BaseAction[] =>
  state.picks?.[player] ?? [];

/** Whether any other seat has answered in the sealed choice that is open. */
export const othersHavePicked = (state: BaseState, player: string): boolean =>
  state.players.some((seat) => seat !== player && picksOf(state, seat).length > 0);
