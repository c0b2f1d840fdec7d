// What a caller gives a helper.
import { InvalidDataError, parseShape, quoted } from '@age-of-sail/core';
import type { ShipView, View } from '../types.js';
import { viewSchema } from '../view-schema.js';

/** Works on a caller's view. Validating one costs more than any helper, so that is done only when it looks wrong. */
export function fromView<Result>(view: View, work: () => Result): Result {
  if (view?.game !== 'captains-sea' || !view.charts) {
    throw new InvalidDataError({ path: 'view', message: "must be a view of Captain's Sea, as viewFor gives it" });
  }
  try {
    return work();
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    parseShape(viewSchema, view, 'view');
    throw new InvalidDataError({ path: 'view', message: `is not a possible view (${(error as Error).message})` });
  }
}

/** The ship that a caller names. */
export function shipIn(view: View, id: string, path = 'ship'): ShipView {
  const ship = view.ships.find((it) => it.id === id);
  if (!ship) throw new InvalidDataError({ path, message: `${quoted(id)} is not a ship of this game` });
  return ship;
}
