// The computer's choice of shot, aim and moment.
import { sumBy, sumOf } from '@age-of-sail/core/authoring';
import { rangeBetween } from '../concepts/grid.js';
import { previewShot } from '../helpers/gunnery.js';
import { cardOf } from '../pack/look-up.js';
import type { Shot } from '../terms.js';
import type { Order } from '../types.js';
import { expectedHits } from './odds.js';
import { hullLeft, type Outlook } from './outlook.js';

/** Her rigging is the better mark once her hull has little left to lose, or when she must be slowed. */
function wantsRigging(outlook: Outlook): boolean {
  const { ship, enemy, plan } = outlook;
  const isEscaping = rangeBetween(ship, enemy) > 14 && enemy.sail === 'medium';
  return enemy.rigging > 0 && (hullLeft(enemy) <= 2 || plan === 'escape' || isEscaping);
}

/** The shot to load next. Double shot can burst a gun, which gives the enemy points. */
export function shotWanted(outlook: Outlook): Shot {
  if (hullLeft(outlook.enemy) <= 4 && outlook.enemy.rigging > 0) return 'chain';
  return outlook.view.phase === 'setup' && outlook.caution < 0.8 ? 'double' : 'round';
}

/** What a fire order is worth; below 0, it is better to keep the load. */
export function shotWorth(outlook: Outlook, action: Order<'fire'>): number {
  const { view, pack, ship, enemy } = outlook;
  const { hullStrength } = cardOf(pack, { id: action.target });
  const hits = sumBy(previewShot(view, action), (attack) => {
    const { dice, attackModifiers, defenseDice, defenseModifiers, aim, shot } = attack;
    const suits = (aim === 'high') === (shot === 'chain' || wantsRigging(outlook));
    const net = expectedHits(dice, sumOf(attackModifiers), defenseDice, sumOf(defenseModifiers), hullStrength);
    return net * (suits ? 1 : 0.6);
  });
  // At close range a better moment comes soon, and the smoke of a weak broadside would spoil it.
  const worthKeeping = rangeBetween(ship, enemy) <= 6 ? 0.5 : 0.25;
  return hits - worthKeeping;
}
