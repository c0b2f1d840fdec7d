// Putting messages into words, in one position: the names of pieces come from its state or view, and its pack.
import type { BareModifier, Modifier } from '../dice/rolls.js';
import type { BasePack } from '../engine.js';
import { capitalised, quoted } from '../english.js';
import type { Refusal } from '../errors.js';
import type { Language } from './language.js';
import { type Message, NO_PARAMS, type Params } from './message.js';
import type { Speaker } from './parameters.js';

/** What names are looked up in. A query that takes no view has no `state`. */
export interface Scene<State = object, Pack = BasePack> {
  /** The state, or a seat's view of it. */
  readonly state?: State | undefined;
  /** The components. */
  readonly pack: Pack;
}

/**
 * For each kind of name, the name that is printed on a piece, or `undefined` if there is no such piece. A name that
 * needs words of its own, as "Formidable of France" does, is a message.
 */
export type Names<State = object, Pack = BasePack> = Readonly<
  Record<string, (scene: Scene<State, Pack>, id: string) => string | Message | undefined>
>;

/** What wording needs of a game. */
export interface Vocabulary {
  readonly language: Language;
  readonly names: Names;
  /** The section that each message cites unless it is told another. */
  readonly sections: ReadonlyMap<string, string>;
}

/** A cause for refusing an action. What `params` leaves out is taken from the action's fields of the same names. */
export type Cause = string | { readonly code: string; readonly rule?: string; readonly params?: object };

/** A game's words in one position. */
export class Wording implements Speaker {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly scene: Scene,
  ) {}

  say(id: string, params: Params = NO_PARAMS): string {
    return this.vocabulary.language.say(id, params, this);
  }

  name(kind: string, id: unknown): string {
    const { language, names } = this.vocabulary;
    if (id === undefined || id === null) return language.has(`unnamed.${kind}`) ? this.say(`unnamed.${kind}`) : '';
    const printed = names[kind]?.(this.scene, `${id}`);
    if (typeof printed === 'object') return this.say(printed.id, printed.params);
    const key = language.messages.nameId(kind, `${id}`);
    // A piece that a user's pack or scenario has renamed keeps that name in every language.
    const isListed = key !== undefined && (!printed || printed === language.english.say(key, NO_PARAMS, this));
    return isListed ? this.say(key) : (printed ?? quoted(id));
  }

  ruleOf(id: string): string | null {
    return this.vocabulary.sections.get(id) ?? null;
  }

  explain(modifiers: readonly BareModifier[]): Modifier[] {
    return modifiers.map(({ id, value, params }) => {
      const reason = this.say(id, params);
      return params ? { id, reason, value, params } : { id, reason, value };
    });
  }

  refusal(cause: Cause, action: object = NO_PARAMS): Refusal {
    const { code, rule, params: own } = typeof cause === 'string' ? { code: cause } : cause;
    const { language, sections } = this.vocabulary;
    const id = `refusal.${code}`;
    const given: Params = { ...action, ...own };
    const fields = Object.keys(language.messages.declared.get(id) ?? {});
    const known = fields.filter((field) => given[field] !== undefined);
    const params = Object.fromEntries(known.map((field) => [field, given[field]]));
    const text = this.say(id, params);
    // "That ship" may then stand for a name, at the head of the sentence.
    const message = known.length < fields.length ? capitalised(text) : text;
    return { code, rule: rule ?? (sections.get(id) as string), message, id, params };
  }
}
