// What the computer's cards are worth, held and played.

import { must, sumBy, sumOf } from '@age-of-sail/core/authoring';
import type { RollKind } from '../model/terms.js';
import type { CardEffect, HoldCard } from '../pack/card-schema.js';
import type { Action, View } from '../rules/builders.js';

/** What +1 on one die is worth, in hits, for each kind of roll. */
const DIE_WORTH: Readonly<Record<RollKind, number>> = {
  initiative: 0.15,
  hullBonus: 0.08,
  tack: 1.5,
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
  chaser: 0.15,
};

/** What the last card of a hand is worth besides. */
const RESERVE = 0.4;

/** The dice that a roll usually has, where that is more than one. */
const USUAL_DICE: Partial<Record<RollKind, number>> = { attack: 6, defense: 4, melee: 1.5, chaser: 2 };

/** What a card adds to the roll that it is played on. */
const addedBy = ({ effects = [] }: HoldCard): number =>
  sumBy(effects, (it) => (it.op === 'modify' && !it.on ? it.by : 0));

/** The most that one card of the hand could add to a roll of the player's own. */
export const bestCardOn = ({ hand }: View, roll: RollKind): number =>
  Math.max(0, ...hand.map((card) => Math.max(1, card.roll === roll && card.on !== 'enemy' ? addedBy(card) : 0)));

/** Roughly what an effect is worth to the ship that it is for, apart from what it adds to a roll. */
function goodOf(effect: CardEffect): number {
  if (effect.op === 'hit') return -effect.hits;
  if (effect.op === 'moveMarker') return effect.by;
  if (effect.op === 'reroll') return { lowest: 0.5, failures: 1, all: 0, highest: -0.5, successes: -1 }[effect.which];
  return {
    modify: 0,
    shiftWind: 0,
    clearSmoke: 0,
    putOutFire: 1,
    reload: 1,
    cancelStrike: 1,
    draw: 0.5,
    startFire: -1,
    moraleCheck: -0.5,
    discard: -0.5,
  }[effect.op];
}

/** The same for all a card's effects, to its player. */
const otherWorth = ({ effects = [] }: HoldCard, isOwn: boolean): number =>
  sumBy(
    effects,
    (it) => goodOf(it) * { self: 1, enemy: -1, both: 0 }[('on' in it && it.on) || (isOwn ? 'self' : 'enemy')],
  );

/** What a card is worth in the hand, for the use that it may yet find. It cannot read one that has only text. */
export function heldWorth(card: HoldCard): number {
  if (!card.effects?.length) return 0;
  if (!card.roll || addedBy(card) === 0) return card.moment?.endsWith('Roll') ? 0.4 : 1.5;
  return Math.min(1, 0.6 * Math.abs(addedBy(card)) * DIE_WORTH[card.roll] * (USUAL_DICE[card.roll] ?? 1));
}

/** What is gained by declaring a card on the present roll, less what it was worth in the hand. */
export function cardWorth(view: View, action: Action<'playCard' | 'discardForBonus'>): number {
  const card = must(view.hand.find(({ id }) => id === action.card));
  const planned = view.roll?.throws.find(({ ship }) => ship === action.ship);
  const isOwn = view.ships.find(({ id }) => id === action.ship)?.player === action.player;
  if (action.type === 'playCard' && !card.effects?.length) return -1;
  if (!view.roll || !planned) return otherWorth(card, isOwn);
  const { purpose } = view.roll;
  const cannotFail = planned.needs !== null && 1 + sumOf(planned.modifiers) >= planned.needs;
  // The usual discard on the damage roll is the one that serves its aim.
  if ((isOwn && cannotFail) || (action.type === 'discardForBonus' && action.die)) return -1;
  const side = must(view.sides.find(({ player }) => player === action.player));
  // A full hand would lose a card at the next draw anyway. The last is kept for a tack or a strike check.
  const price = heldWorth(card) * (side.handSize >= side.handLimit - 1 ? 0.5 : 1) + (side.handSize === 1 ? RESERVE : 0);
  if (action.type === 'discardForBonus') return DIE_WORTH[purpose] - price - 0.05;
  return (
    (isOwn ? 1 : -1) * addedBy(card) * DIE_WORTH[purpose] * Math.min(planned.dice, 10) + otherWorth(card, isOwn) - price
  );
}
