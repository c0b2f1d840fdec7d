// The one door to FormatJS.
import { IntlMessageFormat } from 'intl-messageformat';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

/** A place in a sentence that reads a parameter. */
export type Argument = Extract<Element, { value: string }>;

/** The numbers of FormatJS's kinds of element. */
export const ELEMENT = { literal: 0, argument: 1, number: 2, select: 5, plural: 6 } as const;

/** Parses a sentence, and throws a `SyntaxError` for a bad one. Angle brackets are plain text. */
export const compile = (sentence: string, locale: string): IntlMessageFormat =>
  new IntlMessageFormat(sentence, locale, undefined, { ignoreTag: true });

/** Every place in a sentence that reads a parameter, in every branch. */
export const argumentsIn = (elements: readonly Element[]): readonly Argument[] =>
  elements.flatMap((element) => {
    if (!('value' in element) || element.type === ELEMENT.literal) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element, ...branches.flatMap(({ value }) => argumentsIn(value))];
  });

/** A sentence that reads as exactly this text. */
export const verbatim = (text: string): string => text.replaceAll("'", "''").replace(/[{}](?:[{}']*[{}])?/g, "'$&'");
