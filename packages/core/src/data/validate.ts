import * as z from 'zod';
import { quoted } from '../english.js';
import { InvalidDataError, type Problem } from '../errors.js';
import { checkLimits, isRecord } from './json.js';

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

/** Notes a problem at a path. A sense check calls it for each one that it finds. */
export type Report = (path: Path, message: string) => void;

const MOST_PROBLEMS = 1000;
const LONGEST_MESSAGE = 2000;

/** The id of a ship, card, place or scenario. It is safe as the key of a plain object. */
export const idSchema = z
  .string()
  .min(1)
  .max(100)
  .refine((id) => !(id in Object.prototype), 'is a reserved word, and cannot be an id');

/** A name, title or note. */
export const textSchema = z.string().min(1).max(1000);

/** A whole number from `min` to `max`. */
export const wholeSchema = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);

/** Writes a path as code would: `pack.ships[3].name`. */
export function pathText(root: string, path: Path): string {
  const step = (key: PropertyKey): string =>
    typeof key === 'string' && /^[\w-]{1,100}$/.test(key) ? `.${key}` : `[${quoted(key)}]`;
  return root + path.map(step).join('');
}

/** Runs a sense check, and throws one `InvalidDataError` with all that it reports. */
export function checkSense<Result>(root: string, check: (report: Report) => Result): Result {
  const problems: Problem[] = [];
  try {
    const result = check((path, message) => {
      const clipped = message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
      if (problems.push({ path: pathText(root, path), message: clipped }) >= MOST_PROBLEMS) {
        throw new InvalidDataError(problems);
      }
    });
    if (problems.length === 0) return result;
  } catch (error) {
    // A later check may trip over what an earlier one reported; the report is then the useful part.
    if (problems.length === 0) throw error;
  }
  throw new InvalidDataError(problems);
}

/** A report for the part of the data that lies under `prefix`. */
export const within =
  (report: Report, ...prefix: Path): Report =>
  (path, message) =>
    report([...prefix, ...path], message);

function reportIssues(issues: readonly z.core.$ZodIssue[], report: Report): void {
  const depth = (branch: readonly z.core.$ZodIssue[]): number => branch[0]?.path.length ?? 0;
  for (const issue of issues) {
    const branches = issue.code === 'invalid_union' ? issue.errors : [];
    // Of a union's branches, the one that got furthest is the one that the author meant.
    const meant = branches.toSorted((a, b) => depth(b) - depth(a) || a.length - b.length)[0];
    if (meant) reportIssues(meant, within(report, ...issue.path));
    else report(issue.path, (issue.code === 'invalid_key' && issue.issues[0]?.message) || issue.message);
  }
}

/** Checks the size and shape of a caller's data, and returns the parsed copy. `root` starts the path in errors. */
export function parseShape<Output>(schema: z.ZodType<Output>, data: unknown, root: string, limit?: number): Output {
  checkLimits(data, root, limit);
  const result = schema.safeParse(data);
  if (!result.success) checkSense(root, (report) => reportIssues(result.error.issues, report));
  return result.data as Output;
}

/** Reports each entry of a list whose key an earlier entry already has. */
export function reportRepeats(keys: readonly (string | number)[], report: Report, what = 'id'): void {
  const seen = new Set<string | number>();
  keys.forEach((key, index) => {
    if (seen.has(key)) report([index], `repeats the ${what} ${quoted(key)}`);
    seen.add(key);
  });
}

/**
 * Reports every id that names nothing, at any depth. `known` says, by field name, which ids that field may hold;
 * the field may be one id, `null`, or a list of ids.
 */
export function reportUnknownIds(
  data: unknown,
  known: Readonly<Record<string, ReadonlySet<string>>>,
  report: Report,
): void {
  const visit = (value: unknown, path: Path, ids?: ReadonlySet<string>): void => {
    if (typeof value === 'string') {
      if (ids && !ids.has(value)) report(path, `names ${quoted(value)}, which does not exist`);
    } else if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visit(item, [...path, index], ids);
    } else if (isRecord(value)) {
      for (const [key, item] of Object.entries(value)) {
        visit(item, [...path, key], Object.hasOwn(known, key) ? known[key] : undefined);
      }
    }
  };
  visit(data, []);
}
