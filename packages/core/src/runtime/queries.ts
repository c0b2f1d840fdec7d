// A game's queries for a UI, bound to a pack and a language.
import type * as z from 'zod';
import type { BareRefusal, Keyed, MessageTypes } from '../authoring/declared.js';
import { guarded } from '../data/guard.js';
import { isRecord } from '../data/json.js';
import { packFor } from '../data/stamp.js';
import { type BareModifier, counted, type Modifier, type Needs, type Roll } from '../dice/rolls.js';
import type { BaseAction, BasePack, BaseView, Engine, GameTypes } from '../engine.js';
import { InvalidDataError, type Refusal } from '../errors.js';
import type { Params } from '../text/message.js';
import { Wording } from '../text/wording.js';
import { type Adjustable, adjusted } from './house.js';
import type { Runtime } from './loose.js';
import { recorderOf } from './recorder.js';

/** The engine's language, for a view or a query. */
export interface Words<Messages extends MessageTypes> {
  /** A message's sentence. */
  say(id: string, params?: Params): string;
  /** The name of a piece or a place. */
  name(kind: string, id: string | number): string;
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

class Scope {
  readonly words: Wording;
  readonly actionSchema: z.ZodType;

  constructor(
    private readonly rules: Runtime,
    private readonly given: BasePack,
    readonly state?: BaseView,
  ) {
    this.words = new Wording(rules.vocabulary, this);
    this.actionSchema = rules.schemas.action;
  }

  readonly preview = (roll: Adjustable): Pick<Roll, 'modifiers' | 'atLeast' | 'atMost'> => {
    const { modifiers = [], atLeast, atMost } = adjusted(this.rules, roll, this.state as BaseView);
    return { modifiers: this.words.explain(counted(modifiers)), atLeast, atMost };
  };

  get view(): BaseView | undefined {
    return this.state;
  }

  get pack(): BasePack {
    return this.state ? packFor(this.state, this.given, this.rules.defaultPack) : this.given;
  }
}

/** A game's queries over a pack. A bad view or pack is looked for only once a query has failed. */
export function bindQueries(rules: Runtime, pack: BasePack): object {
  const { game, schemas, queries } = rules;
  const bound: Record<string, (...given: never[]) => unknown> = {};
  for (const [name, query] of Object.entries(queries?.ofView ?? {})) {
    bound[name] = (view: BaseView, ...rest) => {
      if (!isRecord(view) || view.game !== game || !('pending' in view)) {
        throw new InvalidDataError({ path: 'view', message: `must be a view of ${game}, as viewFor gives it` });
      }
      return guarded(schemas.view, view, 'view', () => query(new Scope(rules, pack, view) as never, ...rest));
    };
  }
  for (const [name, query] of Object.entries(queries?.ofPack ?? {})) {
    bound[name] = (...rest) =>
      guarded(schemas.pack, pack, 'pack', () => query(new Scope(rules, pack) as never, ...rest));
  }
  return bound;
}

const overPack = new WeakMap<object, WeakMap<object, object>>();

/** An engine's queries, or the same over a caller's pack, for a game's exports that take one as their last argument. */
export function queriesOver<T extends GameTypes>(engine: Engine<T>, pack: T['Pack'] | undefined): T['Queries'] {
  if (pack === undefined) return engine.queries;
  if (!isRecord(pack)) throw new InvalidDataError({ path: 'pack', message: 'must be a pack, or be left out' });
  const byPack = overPack.get(engine) ?? new WeakMap();
  const queries = byPack.get(pack) ?? bindQueries(recorderOf(engine).rules, pack);
  overPack.set(engine, byPack.set(pack, queries));
  return queries;
}
