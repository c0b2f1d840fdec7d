// Problems in a caller's data, each with its path.
import { quoted } from '../english.js';
import { InvalidDataError, type Problem } from '../errors.js';

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

/** Notes a problem at a path. A sense check calls it for each one that it finds. */
export type Report = (path: Path, message: string) => void;

const MOST_PROBLEMS = 40;
const LONGEST_MESSAGE = 2000;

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

/** Runs a reader of a save, and moves the paths in its errors to where that save lies in something larger. */
export function inPart<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    throw new InvalidDataError(
      error.problems.map(({ path, message }) => ({ path: path.replace(/^save/, part), message })),
    );
  }
}
