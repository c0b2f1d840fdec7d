// The computer's choice of shot, aim and moment.

import { sumBy, sumOf } from '@age-of-sail/core/authoring';
import { rangeBetween } from '../model/grid.js';
import { shipOf } from '../model/look-ups.js';
import type { Shot } from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import type { Action } from '../rules/builders.js';
import { attackDice, attacksOn } from '../rules/gunnery/attacks.js';
import { attackModifiers, defenseModifiers } from '../rules/gunnery/broadside.js';
import { ordersOf } from '../rules/gunnery/declare.js';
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
export function shotWorth(outlook: Outlook, action: Action<'fire'>): number {
  const { view, pack, ship, enemy } = outlook;
  const { hullStrength } = cardOf(pack, { id: action.target });
  const target = shipOf(view, action.target);
  const { attacks } = attacksOn(pack, view, [...view.orders, ...ordersOf(action)], ship, target);
  const distant = sumOf(defenseModifiers(rangeBetween(ship, target)));
  const hits = sumBy(attacks, (attack) => {
    const { defenseDice, aim, shot } = attack;
    const suits = (aim === 'high') === (shot === 'chain' || wantsRigging(outlook));
    const net = expectedHits(
      attackDice(attack),
      sumOf(attackModifiers(ship, shot)),
      defenseDice,
      distant,
      hullStrength,
    );
    return net * (suits ? 1 : 0.6);
  });
  // At close range a better moment comes soon, and the smoke of a weak broadside would spoil it.
  const worthKeeping = rangeBetween(ship, enemy) <= 6 ? 0.5 : 0.25;
  return hits - worthKeeping;
}
