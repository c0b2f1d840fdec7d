// The language of the page's own words. The page and its worker each keep theirs; the rules' words are the library's.
import type { Catalogue, Engine, GameTypes } from 'age-of-sail/core';
import { IntlMessageFormat } from 'intl-messageformat';
import { inWords } from './in-words.js';

/** The languages, each by its own name. */
export const LANGUAGES = { en: 'English', ja: '日本語' } as const;

/** One of them. */
export type Language = keyof typeof LANGUAGES;

let current: Language = 'en';

/** The language that is being spoken. */
export const language = (): Language => current;

/** Changes it. */
export function speak(next: Language): void {
  current = next;
}

/** Gives sentences by their ids. */
export interface Phrasebook<Id extends string> {
  (id: Id, params?: Readonly<Record<string, string | number | boolean>>): string;
  /** The word for an id from the rules or from a user's file. One that the book lacks is spelt out. */
  term(id: string): string;
}

/** Makes a phrasebook from ICU messages, each in English and then in Japanese. */
export function phrasebook<Id extends string>(pairs: Readonly<Record<Id, readonly [string, string]>>): Phrasebook<Id> {
  const parsed = new Map<string, IntlMessageFormat>();
  const say = (id: Id, params = {}): string => {
    const key = `${current} ${id}`;
    const sentence =
      parsed.get(key) ?? new IntlMessageFormat(pairs[id][current === 'ja' ? 1 : 0], current, {}, { ignoreTag: true });
    parsed.set(key, sentence);
    return String(sentence.format(params));
  };
  return Object.assign(say, { term: (id: string) => (Object.hasOwn(pairs, id) ? say(id as Id) : inWords(id)) });
}

const japaneseEngines = new WeakMap<object, object>();

/** An engine in the language that is being spoken. */
export function spoken<T extends GameTypes>(engine: Engine<T>, japanese: Catalogue): Engine<T> {
  if (current === 'en') return engine;
  if (!japaneseEngines.has(engine)) japaneseEngines.set(engine, engine.withText(japanese, { locale: 'ja' }));
  return japaneseEngines.get(engine) as Engine<T>;
}
