// What a game gives core, and what core lends a game's rule code.
import type { AuthorTypes, BareRefusal, Keyed, WithRollIds } from '../authoring/declared.js';
import type { Chapters } from '../authoring/rule.js';
import type { Report } from '../data/report.js';
import type { SaveRules } from '../data/save.js';
import type { Random } from '../dice/random.js';
import type { BareModifier, Dice, Modifier } from '../dice/rolls.js';
import type { BaseState, BaseView, GameTypes, Outcome } from '../engine.js';
import type { SearchRules } from '../search/plans.js';
import type { OrderRules } from '../standing-orders.js';
import type { Names } from '../text/wording.js';
import type { ActionOf, Context } from './context.js';
import type { PackScope, QueryTable, ViewScope, Words } from './query-types.js';
import type { OwnSchemas } from './schemas.js';

/** Any frame of a game, or those of one kind. */
export type FrameOf<T extends GameTypes, Kind = string> = Extract<T['State']['agenda'][number], { kind: Kind }>;

export type { ActionOf, Context };

/** The type with its own fields writable, and theirs not. */
export type Editable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** What an object holds under a key, when it holds something. */
export type Child<Parent, Key extends keyof Parent> = NonNullable<Parent[Key]>;

/** The section that a message cites. */
export interface Citing {
  /** The rulebook section, where that is not the declared one. */
  readonly rule?: string | undefined;
}

/** One of a game's rolls or draws, with the parameters of its label. */
export type RollLabel<T extends AuthorTypes> = Keyed<T['Messages']['rolls'], 'id'> & Citing;

/** One of a game's outcomes, before it is put into words. */
export type BareOutcome<T extends AuthorTypes> = Keyed<T['Messages']['outcomes'], 'id'> &
  Citing &
  Pick<Outcome<T['Player']>, 'winner' | 'scores'>;

/** One of a game's questions, with the parameters of its prompt. */
export type Question<
  T extends AuthorTypes,
  Kind extends keyof T['Messages']['decisions'] = keyof T['Messages']['decisions'],
> = Keyed<T['Messages']['decisions'], 'kind', Kind> & Citing;

/** An event as rule code gives it. The id of a roll in it was checked when that was made. */
export type Emitted<T extends GameTypes> = WithRollIds<T['Event'], string>;

/** A position in the middle of a step, to be changed. `state` always shows the changes so far. */
export interface Game<T extends AuthorTypes> extends Context<T>, Dice<RollLabel<T>> {
  /**
   * The object or list at a path in the state, copied on first use so that its own fields can be assigned.
   * Anything read from `state` before the call is then out of date.
   */
  edit(): Editable<T['State']>;
  /** As above, one level down. */
  edit<A extends keyof T['State']>(a: A): Editable<Child<T['State'], A>>;
  /** As above, two levels down. */
  edit<A extends keyof T['State'], B extends keyof Child<T['State'], A>>(
    a: A,
    b: B,
  ): Editable<Child<Child<T['State'], A>, B>>;
  /** As above, three levels down. */
  edit<
    A extends keyof T['State'],
    B extends keyof Child<T['State'], A>,
    C extends keyof Child<Child<T['State'], A>, B>,
  >(a: A, b: B, c: C): Editable<Child<Child<Child<T['State'], A>, B>, C>>;
  /** Schedules frames. All that a step schedules run in the order given, before the rest of the agenda. */
  next(...frames: readonly FrameOf<T>[]): void;
  /** Changes the nearest waiting frame of a kind, as when an interruption alters what it interrupted. */
  amend<Kind extends FrameOf<T>['kind']>(kind: Kind, changes: Partial<FrameOf<T, Kind>>): void;
  /** Records an event that everyone sees. Give it `reveals: true` if it shows a secret without a roll. */
  emit(event: Emitted<T>): void;
  /** Records an event that only one seat sees and, if given, the form in which everyone else sees it. */
  tell(player: T['Player'], event: Emitted<T>, publicForm?: Emitted<T>): void;
  /**
   * Notes that what happens next, even if nothing does, depends on something that only `owner` can see. The other seat
   * learns from that, and so cannot undo the action. Whether it is called must not itself depend on the secret.
   */
  readSecret(owner: T['Player']): void;
  /**
   * With manual dice, asks `'chance'` for that many draws of nothing, so that a secret number of rolls or draws in this
   * step comes to a count that everyone knows.
   */
  drawBlanks(label: RollLabel<T>, count: number): void;
  /** Moves on to the next turn and returns `true`; at the caller's `turnLimit`, ends the game and returns `false`. */
  nextTurn(): boolean;
  /** Ends the game. The agenda is dropped when the step returns. */
  end(outcome: BareOutcome<T>): void;
  /** Carries out an effect of a card or an event. `rule` is the section that its events cite. */
  apply(effect: T['Effect'], rule: string): void;
  /** Modifiers with their reasons, for an event that lists them outside a roll. */
  explain(modifiers: readonly BareModifier[]): Modifier[];
}

/** A question and who must answer it. */
export type Asking<
  T extends AuthorTypes,
  Kind extends keyof T['Messages']['decisions'] = keyof T['Messages']['decisions'],
> = Question<T, Kind> & {
  /** Who is asked. */
  readonly player: T['Player'];
  /** Whether the answer is hidden from the other side. It is not, if left out. */
  readonly secret?: boolean;
};

/** Where a kind of frame can lie on the agenda. The frames under it are those that come after it. */
export interface Place<Kind = string, Phase = string> {
  /** The values of `state.phase` that it belongs to. */
  readonly phases?: readonly Phase[];
  /** The frames that must all be waiting under it. */
  readonly before?: readonly Kind[];
  /** The frames of which one must be waiting under it. */
  readonly within?: readonly Kind[];
  /** The frames of which none may be waiting under it. */
  readonly outside?: readonly Kind[];
  /** The frames of which one must lie straight under it. With an empty list, it must be the lowest of all. */
  readonly next?: readonly Kind[];
  /** Present if the agenda holds only one of its kind. */
  readonly once?: true;
  /** Present if nothing can interrupt it, so that it is on top whenever it is there. */
  readonly onTop?: true;
}

/** Where a frame of this game can lie. */
export type PlaceOf<T extends GameTypes> = Place<
  FrameOf<T>['kind'],
  T['State'] extends { readonly phase: infer Phase } ? Phase : never
>;

/** How a frame in a state from outside is checked. */
export interface FrameChecks<T extends GameTypes, Frame> {
  /** Where it can lie on the agenda. */
  readonly place?: PlaceOf<T> | ((context: Context<T>, frame: Frame) => PlaceOf<T>);
  /** Reports what is impossible in its fields, or in the position that it needs. Paths start at the frame. */
  validate?(context: Context<T>, frame: Frame, report: Report): void;
}

/** A frame that asks nothing. */
export interface ProcedureRules<T extends AuthorTypes, Frame> extends FrameChecks<T, Frame> {
  /** Does the work. The frame has already left the agenda. */
  run(game: Game<T>, frame: Frame): void;
}

/** A frame that asks one side one question. */
export interface DecisionRules<
  T extends AuthorTypes,
  Frame,
  Type extends string = string,
  Kind extends keyof T['Messages']['decisions'] = keyof T['Messages']['decisions'],
> extends FrameChecks<T, Frame> {
  /** The kinds of question that it asks. */
  readonly asks: readonly Kind[];
  /** The types of action that belong to this moment. Any other is refused as `WRONG_MOMENT`. */
  readonly takes: readonly Type[];
  /** The question, or `null` if there is none to ask now: she may have sunk since the frame was pushed. */
  ask(context: Context<T>, frame: Frame): Asking<T, Kind> | null;
  /** Every legal answer; never none. */
  offers(context: Context<T>, frame: Frame, player: T['Player']): readonly ActionOf<T, Type>[];
  /** Why a well-formed action of the asked side was not offered. Its ids may name nothing. */
  refuse?(context: Context<T>, frame: Frame, action: ActionOf<T, Type>): BareRefusal<T['Messages']> | null;
  /** Carries out an offered action. The frame has left the agenda: schedule it again to ask again. */
  answer(game: Game<T>, frame: Frame, action: ActionOf<T, Type>): void;
  /** What happens in place of the answer when `ask` gives `null`; nothing, if left out. */
  otherwise?(game: Game<T>, frame: Frame): void;
  /** For an interruption before a roll: the do-nothing answer that odds assume, so that they see through to the roll. */
  assumed?(context: Context<T>, frame: Frame, player: T['Player']): ActionOf<T, Type> | null;
  /** For the referee's frame: the fields that it adds to every view. */
  shows?(context: Context<T>, frame: Frame, name: (kind: string, id: string) => string): Partial<BaseView>;
}

/**
 * A frame in which either side or both make a run of secret picks. Core only records them, and the state is otherwise
 * unchanged until all have finished. Each function sees the picks of the one side that it serves.
 */
export interface SealedRules<
  T extends AuthorTypes,
  Frame,
  Type extends string = string,
  Kind extends keyof T['Messages']['decisions'] = keyof T['Messages']['decisions'],
> extends FrameChecks<T, Frame> {
  /** The kinds of question that it asks. */
  readonly asks: readonly Kind[];
  /** The types of action that belong to this moment. */
  readonly takes: readonly Type[];
  /** The side's next question, or `null` once it has finished or if it has no choice to make. */
  ask(
    context: Context<T>,
    frame: Frame,
    player: T['Player'],
    picks: readonly ActionOf<T, Type>[],
  ): Question<T, Kind> | null;
  /** Every legal next pick; never none. */
  offers(
    context: Context<T>,
    frame: Frame,
    player: T['Player'],
    picks: readonly ActionOf<T, Type>[],
  ): readonly ActionOf<T, Type>[];
  /** Why a well-formed pick was not offered. Its ids may name nothing. */
  refuse?(
    context: Context<T>,
    frame: Frame,
    action: ActionOf<T, Type>,
    picks: readonly ActionOf<T, Type>[],
  ): BareRefusal<T['Messages']> | null;
  /** Carries out both sides' picks, once all have finished. The frame has left the agenda. */
  resolve(game: Game<T>, frame: Frame, picksOf: (player: T['Player']) => readonly ActionOf<T, Type>[]): void;
}

/** What a rule allows "at any time". It is offered after the answers to each of its owner's unsealed decisions. */
export interface AnyTimeRules<T extends AuthorTypes, Type extends string = string> {
  /** Its types of action, which no frame may take. */
  readonly takes: readonly Type[];
  /** What the side may do now. Each must use something up, or play would never end. */
  offers(context: Context<T>, player: T['Player']): readonly ActionOf<T, Type>[];
  /** Why a well-formed action was not offered. */
  refuse?(context: Context<T>, action: ActionOf<T, Type>): BareRefusal<T['Messages']> | null;
  /** Carries it out. The interrupted frame stays on the agenda, and is asked afresh. */
  answer(game: Game<T>, action: ActionOf<T, Type>): void;
}

/** Everything that is particular to one game. `buildEngine` makes the whole contract from it. */
export interface Rules<T extends AuthorTypes> extends SaveRules {
  /** The game's name. */
  readonly title: string;
  /** The sections cited when the wrong side acts, and when a side concedes. */
  readonly sections: { readonly sequenceOfPlay: string; readonly concession: string };
  /** The rules, from which the rest of the schemas and the table of frames are assembled. */
  readonly chapters: Chapters;
  /** The schemas that belong to no one rule. */
  readonly schemas: OwnSchemas<T['Scenario'], T['Pack']>;
  /** The components that ship with the library. */
  readonly defaultPack: T['Pack'];
  /** The printed names of the pieces and places that messages name. */
  readonly names: Names<T['State'] | T['View'], T['Pack']>;
  /** The questions that a UI may ask. */
  readonly queries?: QueryTable<ViewScope<T['View'], T['Pack'], T['Messages']>, PackScope<T['Pack'], T['Messages']>>;
  /** The scenarios in a pack. */
  scenarios(pack: T['Pack']): readonly T['Scenario'][];
  /** A scenario's seats. */
  players(scenario: T['Scenario']): readonly T['Player'][];
  /** The options that a scenario always uses. */
  imposedOptions?(scenario: T['Scenario']): T['Options'];
  /** Reports what is impossible in a well-formed pack. Core then checks each of its scenarios. */
  checkPack(pack: T['Pack'], report: Report): void;
  /** Reports what is impossible in a well-formed scenario. */
  checkScenario(scenario: T['Scenario'], pack: T['Pack'], report: Report): void;
  /** Reports the options that the scenario does not allow, or that are wrong together for a reason of the game's own. */
  checkOptions?(options: T['State']['options'], scenario: T['Scenario'], report: Report): void;
  /**
   * Reports what is impossible in the pieces of a well-formed state, which may be between any two steps, or ended. If
   * it finds nothing, core goes on to the rules' invariants and each frame's checks.
   */
  checkState(context: Context<T>, report: Report): void;
  /** The game's own fields at the start of turn 1, and the first agenda, on which the last frame is next. */
  setUp(
    scenario: T['Scenario'],
    options: T['State']['options'],
    pack: T['Pack'],
  ): Omit<T['State'], Exclude<keyof BaseState, 'agenda'>>;
  /**
   * A shallow copy of a state, which every step makes. Written out field by field, it takes a tenth of the time of the
   * spread that is used otherwise. A state with an optional field cannot have one, since that field might be lost.
   */
  readonly copyState?: { copy(state: T['State']): Required<Omit<T['State'], 'houseRules'>> }['copy'] | undefined;
  /** Likewise for the wide fields of a state that most steps edit. */
  readonly copyFields?: {
    readonly [Key in keyof T['State']]?: {
      copy(field: NonNullable<T['State'][Key]>): Required<NonNullable<T['State'][Key]>>;
    }['copy'];
  };
  /** The result if the game stopped now, for `turnLimit`. A concession keeps its scores. */
  score(context: Context<T>): BareOutcome<T>;
  /** The result of a concession, where it is more than a win for the other seat with the scores as they stand. */
  concede?(context: Context<T>, player: T['Player']): BareOutcome<T>;
  /** The game's own fields of a view, built up from what that seat may know, in a new object. */
  view(context: Context<T>, player: T['Player'] | null, words: Words<T['Messages']>): Omit<T['View'], keyof BaseView>;
  /** The types of action that do least, the idlest first, for the idle player: `pass` and `done` if left out. */
  readonly idleActions?: readonly ActionOf<T>['type'][];
  /** What the game offers for standing orders in a hosted game. */
  readonly standingOrders?: OrderRules<T>;
  /** The computer's choice among two or more legal actions. */
  suggest(view: T['View'], legal: readonly ActionOf<T>[], pack: T['Pack'], random: Random): ActionOf<T>;
  /**
   * The state with all that is hidden from the seat drawn afresh, in its frames too, and true to all that he has seen.
   * The result may depend on nothing that he does not know. Core sees to the dice, the events and the sealed picks.
   */
  resample(context: Context<T>, player: T['Player'], random: Random): T['State'];
  /** The plans that `searchAction` compares. Without them it compares single picks. */
  readonly search?: SearchRules<T>;
  /**
   * Whether all that follows the action, through the assumed answers and up to the next decision or draw, depends on
   * nothing hidden from the view's seat. Only then is that seat shown its odds.
   */
  hasOpenOdds(view: T['View'], action: ActionOf<T>): boolean;
}
