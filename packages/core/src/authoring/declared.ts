// A game's types, assembled from what its rules declare.
import type * as z from 'zod';
import type { DeepReadonly } from '../data/json.js';
import type { Roll } from '../dice/rolls.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Decision, GameTypes, Outcome } from '../engine.js';
import type { HouseRuleEvent } from '../house-rules.js';
import type { ChanceAction, GameEnded } from '../runtime/schemas.js';
import type { CHANCE_KINDS, CommonRefusalCode } from '../text/common.js';

/** An intersection as one object. */
export type Flat<Fields> = { [Key in keyof Fields]: Fields[Key] } & {};

/** The data that an entry's fields describe. */
export type FieldsOf<Entry> = {
  readonly [Key in keyof Entry as Entry[Key] extends z.ZodType
    ? undefined extends z.output<Entry[Key]>
      ? never
      : Key
    : never]: DeepReadonly<z.output<Entry[Key]>>;
} & {
  readonly [Key in keyof Entry as Entry[Key] extends z.ZodType
    ? undefined extends z.output<Entry[Key]>
      ? Key
      : never
    : never]?: DeepReadonly<z.output<Entry[Key]>>;
};

/** Every entry of one part, from all the chapters, as `[name, entry]`. */
export type EntriesIn<Chapters, Part extends string> = {
  [Chapter in keyof Chapters]: {
    [Name in keyof Chapters[Chapter]]: Chapters[Chapter][Name] extends {
      readonly parts: { readonly [Key in Part]: infer Entries };
    }
      ? { [Key in keyof Entries]: [Key, Entries[Key]] }[keyof Entries]
      : never;
  }[keyof Chapters[Chapter]];
}[keyof Chapters];

/** One object type for each entry, with its name under `Tag`. An action that is no player's names its own seat. */
export type Variants<Pair, Tag extends string, Header> = Pair extends [infer Name, infer Entry]
  ? Flat<
      { readonly [Key in Tag]: Name } & (Entry extends { player: unknown } ? Omit<Header, 'player'> : Header) &
        FieldsOf<Entry>
    >
  : never;

/** Each entry's parameters, by its name. */
export type ParamsByName<Pairs extends [PropertyKey, unknown]> = {
  readonly [Pair in Pairs as Pair[0]]: Flat<FieldsOf<Pair[1]>>;
};

/** The extra parameters of those entries that have any. */
export type ExtrasByName<Pairs extends [PropertyKey, unknown]> = {
  readonly [Pair in Pairs as Pair[1] extends { extra: object } ? Pair[0] : never]: Pair[1] extends {
    extra: infer Extra;
  }
    ? Flat<FieldsOf<Extra>>
    : never;
};

/** The members of a union as one object. */
export type Merged<Union> = (Union extends unknown ? (it: Union) => void : never) extends (it: infer All) => void
  ? All
  : never;

/** Every entry of one part, as one object. A type that is mapped from it keeps their doc comments for an editor. */
export type PartIn<Chapters, Part extends string> = Merged<
  {
    [Chapter in keyof Chapters]: {
      [Name in keyof Chapters[Chapter]]: Chapters[Chapter][Name] extends {
        readonly parts: { readonly [Key in Part]: infer Entries };
      }
        ? Entries
        : never;
    }[keyof Chapters[Chapter]];
  }[keyof Chapters]
>;

/** The options that are on: each is `true` or its settings. */
export type OptionsInForce<Options> = {
  readonly [Id in keyof Options]?: Options[Id] extends { settings: infer Settings }
    ? DeepReadonly<z.output<Settings>>
    : true;
};

/** What a caller may pass as `options`. */
export type OptionChoices<Options> = {
  readonly [Id in keyof Options]?: Options[Id] extends { settings: infer Settings }
    ? boolean | z.input<Settings>
    : boolean;
};

/** Each roll's parameters, by its id. */
export type RollParams<Rolls> = { readonly [Id in keyof Rolls]: Flat<FieldsOf<Rolls[Id]>> };

/** The parameters of each of a game's messages, by part and by name. */
export interface MessageTypes {
  /** Its questions. */
  readonly decisions: object;
  /** Its refusals. */
  readonly refusals: object;
  /** Its rolls and draws. */
  readonly rolls: object;
  /** Its modifiers. */
  readonly modifiers: object;
  /** Its outcomes. */
  readonly outcomes: object;
  /** Its other messages. */
  readonly messages: object;
  /** What its actions' sentences need beyond their fields. */
  readonly actionExtras: object;
  /** What its events' sentences need beyond their fields. */
  readonly eventExtras: object;
}

/** The messages that some chapters declare. */
export interface MessagesIn<Chapters> extends MessageTypes {
  readonly decisions: ParamsByName<EntriesIn<Chapters, 'decisions'>>;
  readonly refusals: ParamsByName<EntriesIn<Chapters, 'refusals'>>;
  readonly rolls: ParamsByName<EntriesIn<Chapters, 'rolls'>>;
  readonly modifiers: ParamsByName<EntriesIn<Chapters, 'modifiers'>>;
  readonly outcomes: ParamsByName<EntriesIn<Chapters, 'outcomes'>>;
  readonly messages: ParamsByName<EntriesIn<Chapters, 'messages'>>;
  readonly actionExtras: ExtrasByName<EntriesIn<Chapters, 'actions'>>;
  readonly eventExtras: ExtrasByName<EntriesIn<Chapters, 'events'>>;
}

/** Any frame that some chapters declare. */
export type FrameIn<Chapters> = Variants<EntriesIn<Chapters, 'frames'>, 'kind', unknown>;

/** The data with each roll in it narrowed to a game's ids, which a rule's own schema cannot know. */
export type WithRollIds<Data, Id extends string> = Data extends Roll
  ? Roll<Id>
  : Data extends object
    ? { readonly [Key in keyof Data]: WithRollIds<Data[Key], Id> }
    : Data;

/** Those of a game's types that its chapters settle. */
export interface TypesIn<Chapters, Player extends string> {
  /** A seat. */
  readonly Player: Player;
  /** What a seat may do. */
  readonly Action:
    | Variants<EntriesIn<Chapters, 'actions'>, 'type', Omit<BaseAction, 'type'> & { readonly player: Player }>
    | ChanceAction;
  /** What may happen. */
  readonly Event:
    | WithRollIds<
        Variants<EntriesIn<Chapters, 'events'>, 'type', Omit<BaseEvent, 'type'>>,
        (EntriesIn<Chapters, 'rolls'>[0] & string) | 'houseRule'
      >
    | GameEnded
    | HouseRuleEvent;
  /** What a caller may pass as `options`. */
  readonly Options: OptionChoices<PartIn<Chapters, 'options'>>;
  /** The options that are on. */
  readonly OptionsInForce: OptionsInForce<PartIn<Chapters, 'options'>>;
  /** What a seat may be asked. */
  readonly DecisionKind: (EntriesIn<Chapters, 'decisions'>[0] & string) | (typeof CHANCE_KINDS)[number];
  /** Why an action may be refused. */
  readonly RefusalCode: (EntriesIn<Chapters, 'refusals'>[0] & string) | CommonRefusalCode;
  /** What dice may be rolled, or a piece drawn, for. */
  readonly RollId: (EntriesIn<Chapters, 'rolls'>[0] & string) | 'houseRule';
  /** Whose each roll is and what it is for, by its id. */
  readonly RollParams: RollParams<PartIn<Chapters, 'rolls'>>;
  /** What a card or a house rule can do. */
  readonly Effect: Variants<EntriesIn<Chapters, 'effects'>, 'op', unknown>;
}

/** What the common fields of states and views are typed by. */
export type HeaderTypes = Pick<GameTypes, 'Player' | 'Action' | 'Event' | 'DecisionKind' | 'RollId'> & {
  readonly OptionsInForce: object;
};

/** The fields that core keeps in every state, with a game's own types. */
export interface StateHeader<T extends HeaderTypes> extends BaseState {
  readonly players: readonly T['Player'][];
  readonly options: T['OptionsInForce'];
  readonly events: readonly T['Event'][];
  readonly outcome: Outcome<T['Player']> | null;
  readonly picks: Readonly<Record<string, readonly T['Action'][]>> | null;
}

/** The fields that core puts in every view, with a game's own types. */
export interface ViewHeader<T extends HeaderTypes> extends BaseView {
  readonly players: readonly T['Player'][];
  readonly options: T['OptionsInForce'];
  readonly events: readonly T['Event'][];
  readonly outcome: Outcome<T['Player']> | null;
  // `Seat<T>` is written out, since a user's own declarations could not name the `T` in it.
  readonly player: T['Player'] | 'chance' | Extract<T['Action']['player'], 'referee'> | null;
  readonly pending: readonly (Pick<
    Decision<T['Player'] | 'chance' | Extract<T['Action']['player'], 'referee'>>,
    'player'
  > &
    Partial<
      Decision<T['Player'] | 'chance' | Extract<T['Action']['player'], 'referee'>, T['DecisionKind'], T['RollId']>
    >)[];
  readonly picks: readonly T['Action'][];
}

/** A game's types as its rule code sees them: its state has typed frames, and its messages are known. */
export interface AuthorTypes extends GameTypes {
  /** The parameters of each message. */
  readonly Messages: MessageTypes;
}

/** An id of one of these messages, under `Tag`, with its parameters, which may be left out if it needs none. */
export type Keyed<ByName, Tag extends string, Names extends keyof ByName = keyof ByName> = {
  [Name in Names]: { readonly [Key in Tag]: Name } & (object extends ByName[Name]
    ? { readonly params?: ByName[Name] }
    : { readonly params: ByName[Name] });
}[Names];

/** A refusal's parameters as rule code gives them. Ids may be left to the action's fields of the same names. */
export type RefusalParams<Fields> = Partial<Fields> & {
  readonly [Key in keyof Fields as string extends Fields[Key] ? never : Key]: Fields[Key];
};

/** Why an action is refused: a code, with its parameters or another section where it needs them. */
export type BareRefusal<Messages extends MessageTypes, ByCode = Messages['refusals']> =
  | { [Code in keyof ByCode]: object extends RefusalParams<ByCode[Code]> ? Code : never }[keyof ByCode]
  | (Keyed<{ [Code in keyof ByCode]: RefusalParams<ByCode[Code]> }, 'code'> & { readonly rule?: string });
