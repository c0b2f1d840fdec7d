// `--language` and `--locale`.
import { type BaseView, type Catalogue, type Engine, InvalidDataError, messagesOf } from 'age-of-sail/core';
import { capitalised, listOf, quoted } from 'age-of-sail/core/authoring';
import { readJson } from './files.js';
import type { Game } from './game.js';
import type { Voice } from './narrate.js';
import { type Language, WORDS } from './words.js';

/** The flags, as they are parsed. */
export interface LanguageFlags {
  readonly language: string;
  readonly locale?: string;
}

const isLanguage = (name: string): name is Language => Object.hasOwn(WORDS, name);
/** `ja` for `ja-JP`, and for `JA`. */
const languageOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/s, '');

/** The engine with a user's catalogue. Throws `InvalidDataError` with a path for each fault. */
export function withCatalogue(engine: Engine, catalogue: object, locale: string | undefined): Engine {
  try {
    return engine.withText(catalogue as Catalogue, { locale });
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    throw new InvalidDataError(
      error.problems.map(({ path, message }) => ({
        path: path.replace('options.locale', '--locale'),
        message: message.replace(/your language's locale$/, '$& with --locale'),
      })),
    );
  }
}

function speaking(engine: Engine, language: Language): Voice {
  const messages = messagesOf(engine);
  const name = (view: BaseView, kind: string, id: string, printed = capitalised(id)): string =>
    Object.hasOwn(messages, `name.${kind}.${id}`)
      ? engine.describeMessage(view, { id: `name.${kind}.${id}` })
      : printed;
  return { engine, language, words: WORDS[language], name };
}

/** An engine and the command in the language that the flags ask for. */
export async function voiceFor(game: Game, engine: Engine, { language: given, locale }: LanguageFlags): Promise<Voice> {
  if (/[./\\]/.test(given)) {
    const own = languageOf(locale ?? 'en');
    return speaking(withCatalogue(engine, (await readJson(given)).data, locale), isLanguage(own) ? own : 'en');
  }
  const language = languageOf(given);
  if (!isLanguage(language)) {
    const choices = listOf([...Object.keys(WORDS), "a catalogue's .json file"], 'or');
    throw new InvalidDataError({ path: '--language', message: `${quoted(given)} is not ${choices}` });
  }
  if (locale !== undefined && languageOf(locale) !== language) {
    throw new InvalidDataError({ path: '--locale', message: "goes with a catalogue's file as --language" });
  }
  if (language === 'en') return speaking(engine, language);
  return speaking(engine.withText((await game.japanese()).catalogue, { locale: language }), language);
}
