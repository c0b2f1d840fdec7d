import { checkSense, type PackScope, type ViewScope } from '@age-of-sail/core/authoring';
import type { Pack } from '../../pack/schema.js';
import { reportUnknown } from '../../pack/unknown-ids.js';
import type { OpenContext } from '../../pack/waters.js';
import type { Messages } from '../../rules/index.js';
import type { View } from '../schema.js';

/**
 * What core gives a query that takes a view: that view, the pack that it was played with, and the engine's language.
 */
export type Scope = ViewScope<View, Pack, Messages>;
/** What core gives a query that takes no view. */
export type ScopeOfPack = PackScope<Pack, Messages>;

/** A view as the rules read it. */
export const contextOf = ({ view, pack }: Scope): OpenContext => ({ state: view, pack });

/** Refuses, by name, an argument's id or ids unless they are among those known. */
export function insistKnown(
  path: string,
  given: string | readonly string[],
  known: Iterable<string>,
  what: string,
): void {
  checkSense(path, (report) => reportUnknown(report, [], given, known, what));
}
