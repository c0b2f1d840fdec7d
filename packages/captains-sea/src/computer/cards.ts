// What the computer's cards are worth, held and played.

import { must, sumOf } from '@age-of-sail/core/authoring';
import type { RollKind } from '../model/terms.js';
import type { HoldCard } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';

/** What +1 on one die is worth, in hits, for each kind of roll. */
const DIE_WORTH: Readonly<Record<RollKind, number>> = {
  initiative: 0.15,
  hullBonus: 0.08,
  tack: 0.4,
  attack: 0.15,
  defense: 0.12,
  damage: 0.1,
  doubleShot: 0.2,
  morale: 0.45,
  fireAboard: 0.25,
  grapple: 0.6,
  melee: 0.35,
  strain: 0.25,
  fireFighting: 0.2,
  repair: 0.15,
  ruinedSections: 0.45,
  strike: 3,
  sailChange: 0.05,
  disengage: 0.5,
};

/** The dice that a roll usually has, where that is more than one. */
const USUAL_DICE: Partial<Record<RollKind, number>> = { attack: 6, defense: 4, melee: 1.5 };

/** What a card is worth in the hand, for the use that it may yet find. */
export function heldWorth({ effect }: HoldCard): number {
  if (effect.op !== 'modify') return 1.5;
  return Math.min(1, 0.6 * Math.abs(effect.by) * DIE_WORTH[effect.roll] * (USUAL_DICE[effect.roll] ?? 1));
}

/** What is gained by declaring a card on the present roll, less what it was worth in the hand. */
export function cardWorth(view: View, action: Action<'playCard' | 'discardForBonus'>): number {
  const card = must(view.hand.find(({ id }) => id === action.card));
  const planned = view.roll?.throws.find(({ ship }) => ship === action.ship);
  if (!view.roll || !planned) return 1;
  const { purpose } = view.roll;
  const isOwn = view.ships.find(({ id }) => id === action.ship)?.player === action.player;
  const cannotFail = planned.needs !== null && 1 + sumOf(planned.modifiers) >= planned.needs;
  // The usual discard on the damage roll is the one that serves its aim.
  if ((isOwn && cannotFail) || (action.type === 'discardForBonus' && action.die)) return -1;
  const side = must(view.sides.find(({ player }) => player === action.player));
  // A full hand would lose a card at the next draw anyway.
  const price = heldWorth(card) * (side.handSize >= side.handLimit - 1 ? 0.5 : 1);
  if (action.type === 'discardForBonus' || card.effect.op !== 'modify') return DIE_WORTH[purpose] - price - 0.05;
  return (isOwn ? card.effect.by : -card.effect.by) * DIE_WORTH[purpose] * Math.min(planned.dice, 10) - price;
}
