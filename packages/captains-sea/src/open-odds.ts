import type { FireOrder, Order, View } from './types.js';

const isBroadside = ({ guns }: FireOrder): boolean => guns !== 'bow' && guns !== 'stern';

/** Whether the shot of an order is known to this seat. */
function isKnown(view: View, { ship, guns }: FireOrder): boolean {
  return guns === 'bow' || guns === 'stern' || view.ships.find(({ id }) => id === ship)?.loads[guns].shot != null;
}

/**
 * Whether nothing hidden bears on what follows an action. Impulses run on by themselves into hidden maneuvers and loads,
 * so within the cycle only broadsides are open: play stops after them for the choice of the next load.
 */
export function hasOpenOdds(view: View, action: Order): boolean {
  if (view.phase === 'housekeeping' || view.attacks.length > 0) return true;
  if (view.phase === 'melee') return view.ships.length === 2;
  const firesBroadside = action.type === 'fire' || view.orders.some(isBroadside);
  return firesBroadside && view.orders.every((order) => isKnown(view, order));
}
