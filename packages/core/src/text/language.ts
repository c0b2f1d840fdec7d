// One language of one game: which sentence each message has, and how to fill it in.
import { must } from '../errors.js';
import { argumentsIn, compile } from './icu.js';
import type { Catalogue, Params } from './message.js';
import { type Fields, type Parameter, type Phrases, parametersOf, type Speaker } from './parameters.js';

/** Each message keeps this many sentences, since most are said again and again. */
const MOST_KEPT = 500;

/** The sentences kept, by one parameter after another: quicker than joining them into a key. */
interface Kept {
  text?: string;
  next?: Map<string | number, Kept>;
}

type Sayer = (params: Params, speaker: Speaker) => string;

/** A game's messages, with the English that every language falls back on. */
export class Messages {
  private readonly nameIds = new Map<string, ReadonlyMap<string, string>>();
  private readonly phrases: Phrases = new Map();
  private readonly parameters = new Map<string, ReadonlyMap<string, Parameter>>();

  constructor(
    /** The fields of each message that the rules declare. */
    readonly declared: ReadonlyMap<string, Fields>,
    readonly english: Catalogue,
  ) {}

  /** The parameters of a message. A name or a title has none. */
  parametersOf(id: string): ReadonlyMap<string, Parameter> {
    let found = this.parameters.get(id);
    if (!found) {
      if (id.startsWith('phrase.') && !this.phrases.has(id)) this.ids();
      found = parametersOf(this.declared.get(id) ?? this.phrases.get(id) ?? {}, this.phrases);
      this.parameters.set(id, found);
    }
    return found;
  }

  /** The id of the message that names a piece, if the game has one. */
  nameId(kind: string, id: string): string | undefined {
    let ids = this.nameIds.get(kind);
    if (!ids) {
      const prefix = `name.${kind}.`;
      const listed = Object.keys(this.english).filter((key) => key.startsWith(prefix));
      ids = new Map(listed.map((key) => [key.slice(prefix.length), key]));
      this.nameIds.set(kind, ids);
    }
    return ids.get(id);
  }

  /** Whether these are all the fields that a declared message must have. */
  isWhole(id: string, params: Params): boolean {
    const fields = this.declared.get(id);
    for (const name in fields) if (params[name] === undefined && !fields[name]?._zod.optin) return false;
    return fields !== undefined;
  }

  /** The ids of the declared messages, and of the phrases in them. */
  ids(): readonly string[] {
    for (const id of this.declared.keys()) this.parametersOf(id);
    for (const id of this.phrases.keys()) this.parametersOf(id);
    return [...this.declared.keys(), ...this.phrases.keys()];
  }
}

/** A game's messages in one language. Each sentence is parsed when it is first needed. */
export class Language {
  private readonly sayers = new Map<string, Sayer>();
  /** The same messages in English. */
  readonly english: Language;

  constructor(
    readonly messages: Messages,
    readonly catalogue: Catalogue = messages.english,
    readonly locale = 'en',
  ) {
    this.english = catalogue === messages.english ? this : new Language(messages);
  }

  /** Whether the game has a message of that id. */
  has(id: string): boolean {
    return Object.hasOwn(this.messages.english, id);
  }

  /** A message's sentence. */
  say(id: string, params: Params, speaker: Speaker): string {
    return (this.sayers.get(id) ?? this.sayerOf(id))(params, speaker);
  }

  private sayerOf(id: string): Sayer {
    if (!this.has(id)) throw new Error(`There is no message ${JSON.stringify(id)}.`);
    const own = this.catalogue[id];
    const sentence = compile(own || (this.messages.english[id] as string), own ? this.locale : 'en');
    const names = [...new Set(argumentsIn(sentence.getAst()).map(({ value }) => value))];
    const used = names.map((name) => must(this.messages.parametersOf(id).get(name), `The parameter ${name} of ${id}`));
    const fill = (values: readonly (string | number)[]): string =>
      sentence.format(Object.fromEntries(names.map((name, index) => [name, values[index]]))) as string;
    let kept: Kept = {};
    let count = 0;
    const fixed = used.length > 0 ? null : fill([]);
    const sayer: Sayer = (params, speaker) => {
      if (fixed !== null) return fixed;
      const values = used.map((parameter) => parameter.read(params, speaker));
      if (count >= MOST_KEPT) [kept, count] = [{}, 0];
      let node = kept;
      for (const value of values) {
        node.next ??= new Map();
        const known = node.next.get(value);
        const next = known ?? {};
        if (!known) node.next.set(value, next);
        node = next;
      }
      if (node.text === undefined) {
        node.text = fill(values);
        count++;
      }
      return node.text;
    };
    this.sayers.set(id, sayer);
    return sayer;
  }
}
