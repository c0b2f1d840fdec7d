import { type Path, quoted, type Report } from '@age-of-sail/core/authoring';

/** Reports ids that are not among those known. */
export function reportUnknown(
  report: Report,
  path: Path,
  given: string | null | readonly string[],
  known: Iterable<string>,
  what: string,
): void {
  if (given === null || (typeof given !== 'string' && given.length === 0)) return;
  const set = known instanceof Set ? known : new Set(known);
  const complain = (at: Path, id: string): void => {
    if (!set.has(id)) report(at, `names ${quoted(id)}, which is not ${what}`);
  };
  if (typeof given === 'string') complain(path, given);
  else for (const [index, id] of given.entries()) complain([...path, index], id);
}
