// One value as a cell, and one cell, as people type it, as a value.
import { InvalidDataError, parseJson } from 'age-of-sail/core';
import { nearestWord, quoted } from 'age-of-sail/core/authoring';
import { hasFields, squashed } from './data.js';
import type { Shape } from './shape.js';

/** What a cell of a file holds. */
export type Cell = string | number | boolean | Date | null;

/** Why a cell cannot be read. */
export class BadCell extends Error {}

/** The ids of a pack, by their loose spelling. */
export type Spellings = ReadonlyMap<string, string>;

const NONE = '-';
const YES = ['yes', 'y', 'true', 'x', '1', '✓', 'wahr', 'vrai', 'verdadero'];
const NO = ['no', 'n', 'false', '0', NONE, 'falsch', 'faux', 'falso'];
const FAILED_FORMULA = /^(#(NAME\?|REF!|VALUE!|DIV\/0!|N\/A|NUM!|NULL!|ERROR!)|Err:\d+)$/;
/** A pattern for the start of a month's name. */
export const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
/** A date as spreadsheets write one in a CSV file. */
const DATE = new RegExp(`^(\\d{1,4}([/.-])\\d\\d?\\2\\d{2,4}|\\d\\d?-${MONTH})$`, 'i');
/** Core's ids are no longer than this, and its names and notes may be. */
const LONGEST_ID = 100;

/** Whether a cell has nothing in it. */
export const isBlank = (cell: Cell | undefined): boolean => String(cell ?? '').trim() === '';

/** A value as its cell shows it. */
export function cellOf(value: unknown, shape: Shape): string | number | null {
  if (value === undefined) return null;
  if (value === null) return NONE;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (value.length === 0) return shape.isOptional || shape.allows('null') ? '[]' : null;
  const isPlain = value.every(
    (item) => typeof item === 'number' || (typeof item === 'string' && !/^[[{-]|[,;\n]/.test(item)),
  );
  return isPlain ? value.join(', ') : JSON.stringify(value);
}

// A spreadsheet drops the zero that begins a hex's number.
const looseSpelling = (id: string): string => squashed(id).replace(/^0+(?=\d+$)/, '');
const holdsIds = ({ options }: Shape): boolean => options.every(({ maxLength = 0 }) => maxLength <= LONGEST_ID);

/** The spellings of the ids in a pack, but for those that two ids share. */
export function spellingsIn(pack: unknown, shape: Shape): Spellings {
  const ids = new Set<string>();
  const visit = (value: unknown, at: Shape): void => {
    if (typeof value === 'string' && holdsIds(at) && at.choices.length === 0) ids.add(value);
    else if (Array.isArray(value)) for (const item of value) visit(item, at.at([0]));
    else if (hasFields(value)) for (const [key, item] of Object.entries(value)) visit(item, at.at([key]));
  };
  visit(pack, shape);
  const spellings = new Map([...ids].map((id) => [looseSpelling(id), id]));
  for (const id of ids) if (spellings.get(looseSpelling(id)) !== id) spellings.delete(looseSpelling(id));
  return spellings;
}

function numberOf(cell: Cell, shape: Shape): number {
  const text = String(cell)
    .normalize('NFKC')
    .trim()
    .replace(/^[\u2010-\u2015\u2212]/, '-');
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) {
    throw new BadCell(`has ${quoted(text)}, which is not a number${shape.hint && ` (${shape.hint})`}`);
  }
  const mayBeThousands = shape.allows('number') ? /^[+-]?[1-9]\d{0,2},\d{3}$/ : /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
  const canBeLarge = shape.options.some(({ type, maximum = 1000 }) => type !== 'null' && maximum >= 1000);
  if (typeof cell === 'string' && canBeLarge && mayBeThousands.test(text)) {
    throw new BadCell(`has ${quoted(text)}, which may be thousands or a decimal: write it with no thousands separator`);
  }
  return Number(text.replace(',', '.')) + 0;
}

function textOf(text: string, shape: Shape, spellings: Spellings): string {
  if (!holdsIds(shape)) return text.normalize().replace(/\r\n?/g, '\n');
  const patterns = shape.options.flatMap(({ pattern }) => (pattern ? new RegExp(pattern) : []));
  const tight = squashed(text);
  const known = spellings.get(looseSpelling(text));
  const forms = [text, tight.toUpperCase(), tight, tight.padStart(4, '0')];
  return known ?? forms.find((form) => patterns.some((pattern) => pattern.test(form))) ?? text;
}

function jsonOf(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw error instanceof InvalidDataError ? new BadCell(error.problems[0]?.message) : error;
  }
}

/**
 * The value that a cell stands for; `undefined` if it is empty.
 * @throws `BadCell` if it cannot be of that shape, or could be two things.
 */
export function readCell(cell: Cell | undefined, shape: Shape, spellings: Spellings): unknown {
  if (cell === undefined || isBlank(cell)) return undefined;
  const text = String(cell).trim();
  if (cell instanceof Date || (DATE.test(text) && holdsIds(shape))) {
    throw new BadCell('has been turned into a date: format the cell as text, and type it again');
  }
  const word = squashed(text);
  if (FAILED_FORMULA.test(text)) {
    throw new BadCell(`has a formula that gives ${text}: if it is text, format the cell as text, and type it again`);
  }
  if (word === NONE && shape.allows('null')) return null;
  if (!shape.isScalar && /^[[{]/.test(text)) return jsonOf(text);
  if (shape.isOnly('array')) {
    const items = word === NONE ? [] : text.split(shape.at([0]).allows('string') ? /[,;\n]/ : /[,;/\s]/);
    if (items.length > shape.lengths[1] * 3 + 3) throw new BadCell(`has more than ${shape.lengths[1]} items`);
    return items.filter((item) => !isBlank(item)).map((item, at) => readCell(item, shape.at([at]), spellings));
  }
  const { choices } = shape;
  const choice = choices.find((it) => it === text) ?? choices.find((it) => squashed(it) === word);
  if (choice !== undefined) return choice;
  const isFree = (...types: readonly string[]): boolean =>
    shape.options.some((option) => types.includes(String(option.type)) && !option.enum && !('const' in option));
  if (isFree('boolean') && [...YES, ...NO].includes(word)) return YES.includes(word);
  if (isFree('integer', 'number') && (!isFree('string') || /^-?\d+$/.test(word))) return numberOf(cell, shape);
  if (isFree('string')) return textOf(text, shape, spellings);
  const meant = nearestWord(text, choices.map(String));
  throw new BadCell(`has ${quoted(text)}, but must be ${shape.hint}${meant ? `. Did you mean ${quoted(meant)}?` : ''}`);
}

/** The data with what its empty cells stand for: none, no, an empty list, or a chart's dash. */
export function withBlanksFilled(value: unknown, shape: Shape): unknown {
  if (Array.isArray(value)) return Array.from(value, (item, at) => withBlanksFilled(item, shape.at([at])));
  if (hasFields(value)) {
    const branch = shape.narrowedTo(value);
    const keys = branch.options.length === 1 ? branch.keys : [];
    const filled = keys.map((key) => [key, withBlanksFilled(value[key], branch.at([key]))]);
    return { ...value, ...Object.fromEntries(filled.filter(([, field]) => field !== undefined)) };
  }
  if (value !== undefined || shape.isOptional) return value;
  if (shape.allows('null')) return null;
  if (shape.allows('boolean')) return false;
  if (shape.isOnly('array')) return [];
  if (shape.isOnly('object')) return withBlanksFilled({}, shape);
  return shape.options.some(({ pattern }) => pattern && new RegExp(pattern).test(NONE)) ? NONE : undefined;
}
