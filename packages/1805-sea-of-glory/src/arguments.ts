// The checks on what a user gives to a helper.
import { checkSense, guarded, packFor, viewGuard } from '@age-of-sail/core/authoring';
import type { Open } from './map/places.js';
import { defaultPack } from './pack/index.js';
import { type Pack, packSchema } from './pack/schema.js';
import { expectKnown } from './pack/sense.js';
import { type View, viewSchema } from './view-schema.js';

const fromView = viewGuard('1805-sea-of-glory', viewSchema);

/** Runs a helper on a view, with the pack that the view was played with and no other. */
export const onView = <Result>(view: View, pack: Pack | undefined, work: (open: Open) => Result): Result =>
  fromView(view, () => work({ state: view, pack: packFor(view, pack, defaultPack) }));

/** Runs a helper that takes no view on the caller's pack, or else the default one. */
export const onPack = <Result>(pack: Pack | undefined, work: (pack: Pack) => Result): Result =>
  guarded(packSchema, pack, 'pack', () => work(pack === undefined ? defaultPack : pack));

/** Refuses, by name, an argument's id or ids unless they are among those known. */
export function insistKnown(
  path: string,
  given: string | readonly string[],
  known: Iterable<string>,
  what: string,
): void {
  checkSense(path, (report) => expectKnown(report, [], given, known, what));
}
