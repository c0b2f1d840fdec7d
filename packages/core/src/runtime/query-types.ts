// What a game's queries for a UI are given, and what a caller sees of them.
import type * as z from 'zod';
import type { BareRefusal, Keyed, MessageTypes } from '../authoring/declared.js';
import type { BareModifier, Modifier, Needs, Roll } from '../dice/rolls.js';
import type { BaseAction } from '../engine.js';
import type { Refusal } from '../errors.js';
import type { Params } from '../text/message.js';

/** The engine's language, for a view or a query. */
export interface Words<Messages extends MessageTypes> {
  /** A message's sentence. */
  say(id: string, params?: Params): string;
  /** The name of a piece or a place. */
  name(kind: string, id: string | number): string;
  /** The section that a message cites, if a rule declares it. */
  ruleOf(id: string): string | null;
  /** Modifiers with their reasons. */
  explain(modifiers: readonly BareModifier[]): Modifier[];
  /** A refusal with its sentence. What the cause leaves out is taken from the action's fields of the same names. */
  refusal(cause: BareRefusal<Messages>, action?: object): Refusal;
}

/** What a query is given before the caller's arguments. */
export interface PackScope<Pack, Messages extends MessageTypes> {
  /** The components. Reading them checks that the view, if there is one, was played with them. */
  readonly pack: Pack;
  /** The engine's language. */
  readonly words: Words<Messages>;
  /** For checking an action among the arguments. */
  readonly actionSchema: z.ZodType<BaseAction>;
}

/** The same with the view that the caller gave. */
export interface ViewScope<View, Pack, Messages extends MessageTypes> extends PackScope<Pack, Messages> {
  /** The caller's view. */
  readonly view: View;
  /** A roll as it would be made, house rules included. Every preview of a roll goes through this. */
  readonly preview: (roll: Keyed<Messages['rolls'], 'id'> & Needs) => Pick<Roll, 'modifiers' | 'atLeast' | 'atMost'>;
}

/** A game's queries: those that a caller gives a view, and those that need only the components. */
export interface QueryTable<OfView = never, OfPack = never> {
  /** Each takes a view first. */
  readonly ofView: Readonly<Record<string, (scope: OfView, ...rest: never[]) => unknown>>;
  /** Each takes only its own arguments. */
  readonly ofPack?: Readonly<Record<string, (scope: OfPack, ...rest: never[]) => unknown>>;
}

/** A table of queries as a caller sees them. */
export type BoundQueries<Table extends QueryTable, View> = {
  readonly [Name in keyof Table['ofView']]: Table['ofView'][Name] extends (
    scope: never,
    ...rest: infer Rest
  ) => infer Result
    ? (view: View, ...rest: Rest) => Result
    : never;
} & {
  readonly [Name in keyof Table['ofPack']]: Table['ofPack'][Name] extends (
    scope: never,
    ...rest: infer Rest
  ) => infer Result
    ? (...rest: Rest) => Result
    : never;
};
