// A game's queries for a UI, bound to a pack and a language.
import type * as z from 'zod';
import { guarded } from '../data/guard.js';
import { isRecord } from '../data/json.js';
import { packFor } from '../data/stamp.js';
import { counted, type Roll } from '../dice/rolls.js';
import type { BasePack, BaseView, Engine, GameTypes } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { Wording } from '../text/wording.js';
import { type Adjustable, adjusted } from './house.js';
import type { Runtime } from './loose.js';
import { recorderOf } from './recorder.js';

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
