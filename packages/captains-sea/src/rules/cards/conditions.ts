import { defineRule } from '@age-of-sail/core/authoring';
import { rangeBetween } from '../../model/grid.js';
import { flagshipOf, sideOf } from '../../model/look-ups.js';
import { enemiesOf, isGrappled, type Ship } from '../../model/ship.js';
import type { Player, Side } from '../../model/terms.js';
import { hasWeatherGauge } from '../../model/wind.js';
import type { BridgeCard, CardMoment, Condition, HoldCard } from '../../pack/card-schema.js';
import { cardsAt } from '../../pack/look-ups.js';
import type { Action, Cause, Context, State } from '../builders.js';
import { CARRONADE_RANGE } from '../gunnery/arcs.js';
import { cardsHeld, notPlayable, refuseCard } from './hand.js';

const parts = defineRule({ sections: ['1.7.2', '1.7.1'] });

/** No card is played while more steps than this are waiting, so that cards played on cards stay within bounds. */
const MOST_WAITING = 100;

const CONDITIONS: Readonly<Record<Condition, (ship: Ship, state: State, side: Side) => boolean>> = {
  // It is the player of the card who must be to windward.
  weatherGauge: (ship, state, side) =>
    ship.side === side
      ? enemiesOf(state, ship).some((enemy) => hasWeatherGauge(ship, enemy, state.wind))
      : hasWeatherGauge(flagshipOf(state, side), ship, state.wind),
  initiative: (ship, state) => ship.side === state.initiative.side,
  closeRange: (ship, state) => enemiesOf(state, ship).some((enemy) => rangeBetween(ship, enemy) <= CARRONADE_RANGE),
  grappled: isGrappled,
  inIrons: (ship) => ship.irons !== null,
  mediumSail: (ship) => ship.sail === 'medium',
  fightingSail: (ship) => ship.sail === 'fighting',
  onFire: (ship) => ship.onFire,
  shaken: (ship) => ship.morale !== 'handy',
  firedThisTurn: (ship) => ship.firedThisTurn,
  hitThisTurn: (ship) => ship.hitThisTurn,
};

/** Whether a ship is one of these, for a side. */
export const isWhose = (whose: NonNullable<BridgeCard['on']>, side: Side, ship: Ship): boolean =>
  whose === 'both' || (ship.side === side) === (whose === 'self');

/** Whether a card that a side plays or draws can be for this ship. All that it rests on is public. */
export const isFor = (state: State, side: Side, { on, needs, effects }: BridgeCard, ship: Ship): boolean =>
  isWhose(on ?? (effects?.length ? 'self' : 'both'), side, ship) &&
  (!needs || needs.every((it) => CONDITIONS[it](ship, state, side)));

/** Whether a side may play a card on a ship, if the moment is right. */
export const mayPlay = (state: State, side: Side, card: HoldCard, ship: Ship): boolean =>
  state.agenda.length <= MOST_WAITING && isFor(state, side, card, ship);

/** Whether a side might hold a card for one of these ships, for all that its opponent knows. */
export const mightPlay = ({ state, pack }: Context, side: Side, moment: CardMoment, ships: readonly Ship[]): boolean =>
  state.sides[side].hand.length > 0 &&
  cardsAt(pack, moment).some((card) => ships.some((ship) => mayPlay(state, side, card, ship)));

/** Passing, and each held card of this moment on each of these ships that it can be for. */
export function cardOffers(
  { state, pack }: Context,
  player: Player,
  moment: CardMoment,
  ships: readonly Ship[],
): Action<'playCard' | 'pass'>[] {
  const side = sideOf(state, player);
  const plays = cardsHeld(state, side)
    .flatMap((id) => cardsAt(pack, moment).filter((card) => card.id === id))
    .flatMap((card) =>
      ships
        .filter((ship) => mayPlay(state, side, card, ship))
        .map((ship) => ({ type: 'playCard', player, card: card.id, ship: ship.id }) as const),
    );
  return [{ type: 'pass', player }, ...plays];
}

/** Why a card was not among those offers. */
export const refusePlay = ({ state }: Context, action: Action<'playCard' | 'pass'>): Cause | null =>
  action.type === 'pass' ? null : (refuseCard(state, action) ?? notPlayable(action.card));

/** A card is played at its own moment, on a ship that meets its conditions. */
export const conditions = parts.with();
