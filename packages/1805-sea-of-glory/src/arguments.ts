// The checks on what a user gives to a helper.
import { checkSense, InvalidDataError, packFor, parseShape } from '@age-of-sail/core';
import type { Open } from './map/places.js';
import { defaultPack } from './pack/index.js';
import { type Pack, packSchema } from './pack/schema.js';
import { expectKnown } from './pack/sense.js';
import { type View, viewSchema } from './view-schema.js';

/** A whole view or pack is dear to validate, so `inspect` looks for its fault only once something has gone wrong. */
function guarded<Result>(path: string, work: () => Result, inspect: () => void): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    inspect();
    throw new InvalidDataError({ path, message: `is not a possible ${path} (${(error as Error).message})` });
  }
}

/** Runs a helper on a view, with the pack that the view was played with and no other. */
export function onView<Result>(view: View, pack: Pack | undefined, work: (open: Open) => Result): Result {
  const open = { state: view, pack: packFor(view, pack, defaultPack) };
  return guarded(
    'view',
    () => work(open),
    () => parseShape(viewSchema, view, 'view'),
  );
}

/** Runs a helper that takes no view on the caller's pack, or else the default one. */
export function onPack<Result>(pack: Pack | undefined, work: (pack: Pack) => Result): Result {
  return guarded(
    'pack',
    () => work(pack === undefined ? defaultPack : pack),
    () => parseShape(packSchema, pack, 'pack'),
  );
}

/** Refuses, by name, an argument's id or ids unless they are among those known. */
export function insistKnown(
  path: string,
  given: string | readonly string[],
  known: Iterable<string>,
  what: string,
): void {
  checkSense(path, (report) => expectKnown(report, [], given, known, what));
}
