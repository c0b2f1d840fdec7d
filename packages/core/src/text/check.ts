// The check on a user's own catalogue.
import * as z from 'zod';
import { checkLimits, isRecord, withoutSchemaField } from '../data/json.js';
import { checkSense } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import { listOf, quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { type Argument, argumentsIn, compile, ELEMENT } from './icu.js';
import { Language, type Messages } from './language.js';
import type { Catalogue } from './message.js';
import type { Parameter } from './parameters.js';

const LONGEST_SENTENCE = 5000;
const optionsSchema = z.strictObject({ locale: z.string().max(100).default('en') });

function faultIn(use: Argument, parameters: ReadonlyMap<string, Parameter>, locale: string): string | undefined {
  const name = `{${use.value}}`;
  const parameter = parameters.get(use.value);
  if (!parameter) return `has ${name}, but its parameters are ${listOf([...parameters.keys()]) || 'none'}`;
  if (use.type === ELEMENT.argument) return undefined;
  if (use.type === ELEMENT.select) {
    const values = parameter.type === 'choice' ? parameter.values : undefined;
    const stray = values && Object.keys(use.options).find((key) => key !== 'other' && !values.includes(key));
    return stray && `selects ${name} by ${quoted(stray)}, but its values are ${listOf(values)}`;
  }
  if (parameter.type !== 'number' || (use.type !== ELEMENT.number && use.type !== ELEMENT.plural)) {
    return `formats ${name} as what it is not: it is a ${parameter.type}`;
  }
  if (use.type === ELEMENT.number) {
    const style = typeof use.style === 'string' ? { style: use.style } : use.style?.parsedOptions;
    return style?.style === 'currency' || style?.style === 'unit' ? `formats ${name} as a ${style.style}` : undefined;
  }
  const forms: readonly string[] = new Intl.PluralRules(locale, { type: use.pluralType }).resolvedOptions()
    .pluralCategories;
  // English's `one` is often left in by translators whose language has no use for it.
  const stray = Object.keys(use.options).find((key) => !/^(=|one$)/.test(key) && !forms.includes(key));
  return stray && `counts ${name} by ${quoted(stray)}, which the locale ${locale} lacks: give your language's locale`;
}

function faultsIn(messages: Messages, id: string, sentence: unknown, locale: string): readonly (string | undefined)[] {
  if (typeof sentence !== 'string') return ['must be text: a catalogue is flat, with dots in its ids'];
  if (!Object.hasOwn(messages.english, id)) return ['is not a message of this game'];
  if (sentence.length > LONGEST_SENTENCE) return [`is longer than ${LONGEST_SENTENCE} characters`];
  try {
    return argumentsIn(compile(sentence, locale).getAst()).map((use) =>
      faultIn(use, messages.parametersOf(id), locale),
    );
  } catch (error) {
    const { message, location } = error as Error & { location?: { start: { offset: number } } };
    return [`is not an ICU message (${message}${location ? ` at character ${location.start.offset + 1}` : ''})`];
  }
}

/** The language of a caller's catalogue. Throws `InvalidDataError` with a path for each fault. */
export function readCatalogue(messages: Messages, given: unknown, options: unknown = {}): Language {
  const { locale } = parseShape(optionsSchema, options, 'options');
  try {
    Intl.getCanonicalLocales(locale);
  } catch {
    throw new InvalidDataError({ path: 'options.locale', message: `${quoted(locale)} is not a language tag` });
  }
  checkLimits(given, 'catalogue');
  const catalogue = withoutSchemaField(given);
  checkSense('catalogue', (report) => {
    if (!isRecord(catalogue)) return report([], 'must be an object from message ids to sentences');
    for (const [id, sentence] of Object.entries(catalogue)) {
      for (const fault of new Set(faultsIn(messages, id, sentence, locale))) if (fault) report([id], fault);
    }
  });
  return new Language(messages, { ...(catalogue as Catalogue) }, locale);
}
