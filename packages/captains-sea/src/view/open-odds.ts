import type { FireOrder } from '../model/position.js';
import { inAction } from '../model/ship.js';
import { SECTIONS } from '../model/terms.js';
import type { Action, View } from '../rules/builders.js';
import type { ShipView } from './schema.js';

const isBroadside = ({ guns }: FireOrder): boolean => guns !== 'bow' && guns !== 'stern';

/** Whether the shot of an order is known to this seat. */
function isKnown(view: View, { ship, guns }: FireOrder): boolean {
  return guns === 'bow' || guns === 'stern' || view.ships.find(({ id }) => id === ship)?.loads[guns].shot != null;
}

const hasHiddenBlock = ({ strain }: ShipView): boolean => strain?.block === null;

/** Whether the passing of impulses alone would show something of her. */
const hasSecretUnderWay = (ship: ShipView): boolean =>
  ship.plot?.maneuver === null ||
  hasHiddenBlock(ship) ||
  SECTIONS.some((section) => ship.loads[section].stage === 'loading' && ship.loads[section].shot === null);

/** Whether nothing that is hidden from the seat bears on what follows its action. */
export function hasOpenOdds(view: View, action: Action): boolean {
  // A card may shift the wind, which shows something of a hidden maneuver.
  const played = action.type === 'playCard' ? view.hand.find(({ id }) => id === action.card) : undefined;
  if (view.card || played?.effects?.some(({ op }) => op === 'shiftWind')) return false;
  // Play stops after broadsides for the choice of the next load, and after housekeeping for the draw.
  if (view.phase === 'housekeeping' || view.attacks.length > 0) return true;
  // No maneuver or load is shown after the impulses.
  if (view.phase === 'melee' || view.phase === 'bonusMove') return !view.ships.some(hasHiddenBlock);
  if (!view.orders.every((order) => isKnown(view, order))) return false;
  if (action.type === 'fire' || view.orders.some(isBroadside)) return true;
  // Otherwise it may run on into a hidden maneuver or load, or open the other side's sealed answers.
  const isSealed = view.pending.some(({ secret }) => secret);
  return !isSealed && !view.ships.filter(inAction).some(hasSecretUnderWay);
}
