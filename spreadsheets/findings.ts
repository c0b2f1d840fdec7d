// What is noted while sheets are read: where each value was, and what is wrong.
import { InvalidDataError, type Problem } from 'age-of-sail/core';
import { countOf, nearestWord, quoted } from 'age-of-sail/core/authoring';
import { inWords, type Path, valueAt } from './data.js';

const MOST_PROBLEMS = 40;
/** One step of the path in a problem of `overridePack`. */
const STEP = /\.([\w-]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g;

/** A list's ids that have no row any more, and the rows that are new. */
interface Turnover {
  readonly tab: string;
  readonly gone: readonly string[];
  readonly added: ReadonlyMap<string, string>;
}

function indexesOf(text: string, pack: unknown): Path {
  const path: (string | number)[] = [];
  for (const [, word, literal = ''] of text.matchAll(STEP)) {
    const key: string | number = word ?? JSON.parse(literal);
    const list = valueAt(pack, path);
    path.push(Array.isArray(list) && typeof key === 'string' ? list.findIndex((entry) => entry?.id === key) : key);
  }
  return path;
}

/** zod's messages, in words for someone who is looking at a cell. */
function plainly(message: string, value: unknown): string {
  if (message === 'is missing') return 'is empty';
  if (message.includes('must match pattern')) {
    return `has ${quoted(value)}, which is not written as the note above the table says`;
  }
  if (/expected int,/.test(message)) return `has ${value}, but must be a whole number`;
  const [, sign, bound] = /^Too \w+: expected \w+ to (?:be|have) (>=|<=|exactly )?(-?[\d.]+)/.exec(message) ?? [];
  if (bound === undefined || typeof value === 'string') return message;
  const limit = `${{ '>=': 'at least', '<=': 'at most' }[String(sign)] ?? 'exactly'} ${bound}`;
  return Array.isArray(value)
    ? `has ${countOf(value.length, 'item')}, but must have ${limit}, with commas between them`
    : `has ${value}, but must be ${limit}`;
}

/** The notes of one reading of a user's sheets. */
export class Findings {
  /** The sheets and columns that are the user's own. */
  readonly ignored: string[] = [];
  readonly turnovers: Turnover[] = [];
  readonly #problems: Problem[] = [];
  readonly #cells = new Map<string, string>();
  readonly #parts = new Map<string, string>();

  /** Notes the cell that a value came from. A row or list is known by its first. */
  place(path: Path, cell: string): void {
    this.#cells.set(path.join('/'), cell);
    for (let length = path.length - 1; length > 0; length--) {
      const part = path.slice(0, length).join('/');
      if (this.#parts.has(part)) break;
      this.#parts.set(part, cell);
    }
  }

  /** Notes a problem, if it is the first in its place, and stops the reading when there are enough. */
  report(path: string, message: string): void {
    if (this.#problems.some((problem) => problem.path === path)) return;
    if (this.#problems.push({ path, message }) >= MOST_PROBLEMS) this.stopIfFaulty();
  }

  /** Throws the problems so far, if there are any. */
  stopIfFaulty(): void {
    if (this.#problems.length > 0) throw new InvalidDataError(this.#problems);
  }

  /** The problems of the pack that the sheets gave, each at its cell. */
  atCells(problems: readonly Problem[], pack: unknown): readonly Problem[] {
    const placed = problems.map((problem) => this.#atLostRow(problem) ?? this.#atCell(problem, pack));
    return [...new Map(placed.map((problem) => [`${problem.path} ${problem.message}`, problem])).values()];
  }

  /** A problem that comes of a row being deleted or its id mistyped is told there, not where the id is used. */
  #atLostRow({ message }: Problem): Problem | undefined {
    for (const { tab, gone, added } of this.turnovers) {
      const id = gone.find((it) => message.split('Did you mean')[0]?.includes(quoted(it)));
      if (id === undefined) continue;
      const typo = nearestWord(id, added.keys());
      const cell = typo && added.get(typo);
      return cell
        ? {
            path: cell,
            message: `has ${quoted(typo)}, but the pack still needs ${quoted(id)}. Did you mean ${quoted(id)}?`,
          }
        : { path: tab, message: `has no row for ${quoted(id)}, which the pack still needs` };
    }
    return undefined;
  }

  #atCell(problem: Problem, pack: unknown): Problem {
    const stray = /^Unrecognized keys?: "(\w+)"/.exec(problem.message)?.[1];
    const path = [...indexesOf(problem.path, pack), ...(stray ? [stray] : [])];
    for (let length = path.length; length > 0; length--) {
      const part = path.slice(0, length).join('/');
      const own = this.#cells.get(part);
      const cell = own ?? this.#parts.get(part);
      if (!cell) continue;
      if (own && length === path.length) {
        const value = valueAt(pack, path);
        return { path: cell, message: stray ? 'must be empty in a row of this kind' : plainly(problem.message, value) };
      }
      const subject = own ? path.slice(length) : path.slice(path.findLastIndex((key) => typeof key === 'string'));
      return { path: cell, message: `${inWords(subject)}: ${problem.message}` };
    }
    return problem;
  }
}
