// What a ship may declare before she moves, and her change of sail afterwards (3.6.3, 4.8.2 d, f).
import { must } from '@age-of-sail/core/authoring';
import { cardEffectsOn } from '../command/check.js';
import { activeShip, editShip, isBattery, isHeld, isInAction } from '../fleet/ships.js';
import type { Course } from '../pack/pieces.js';
import { check, plus, seamanship } from '../rolls.js';
import type { Activation, Game, Move, Position, Ship } from '../types.js';
import { hasSpeedBonus, speedChanges } from './allowance.js';
import type { Mover } from './mover.js';

/** The rigging hits that make full sail impossible. */
const TOO_TORN = 6;

/** Whether her hull and rigging can bear full sail. */
export const canBearFullSail = (ship: Ship): boolean => !ship.damaged && ship.riggingHits < TOO_TORN;

/** Whether she has slipped her anchor in this activation, or is letting it go (3.6.19). */
const isWorkingAnchor = ({ activation }: Position, ship: Ship): boolean =>
  activation?.ship === ship.id && (activation.stage === 'anchoring' || activation.deeds.includes('slipped'));

/** Whether she may set full sail: before the game, after her move, or by a card. */
export const maySetFullSail = (position: Position, ship: Ship): boolean =>
  !ship.fullSail &&
  canBearFullSail(ship) &&
  isInAction(ship) &&
  !(isBattery(ship) || ship.counter.oars || ship.anchor || ship.aground || isWorkingAnchor(position, ship)) &&
  !(ship.tows || ship.towedBy || ship.marks.includes('castOff'));

/** The change of sail that is open to a ship, if any. */
export const sailOffers = (position: Position, ship: Ship, player: string): Move<'setFullSail' | 'takeInSail'>[] =>
  ship.fullSail || maySetFullSail(position, ship)
    ? [{ type: ship.fullSail ? 'takeInSail' : 'setFullSail', player, ship: ship.id }]
    : [];

/** Sets or takes in full sail. */
export function changeSail(game: Game, ship: string, full: boolean): void {
  editShip(game, ship).fullSail = full;
  game.emit({ type: 'sailChanged', rule: '3.6.3', ship, full });
}

/** The choices that change her movement points. They close once she has a course. */
export function speedOffers(mover: Mover, player: string): Move[] {
  const { state, ship, activation } = mover;
  if (activation.deeds.includes('helm')) return [];
  const offers: Move[] = speedChanges(state, ship, activation).map((by) => ({
    type: 'adjustSpeed',
    player,
    ship: ship.id,
    by,
  }));
  if (hasSpeedBonus(mover, ship, activation)) offers.push({ type: 'takeSpeedBonus', player, ship: ship.id });
  if (ship.counter.oars && !activation.deeds.includes('oars') && !isHeld(state, ship)) {
    offers.push({ type: 'takeToOars', player, ship: ship.id });
  }
  return offers;
}

/** The courses on her card, and those one step from them that she may roll for (4.8.2 f). */
export function helmOffers({ ship: { id: ship }, activation }: Mover, player: string): Move[] {
  const { arrows, rolls } = must(activation.helm);
  const others: readonly Course[] = rolls === 0 ? [] : arrows.includes('ahead') ? ['port', 'starboard'] : ['ahead'];
  return [
    ...[...new Set(arrows)].map((course) => ({ type: 'steer', player, ship, course }) as const),
    ...others
      .filter((it) => !arrows.includes(it))
      .map((course) => ({ type: 'changeCourse', player, ship, course }) as const),
  ];
}

/** Gives the active ship her course. */
export function steer(game: Game, course: Course): void {
  const activation = game.edit('activation');
  activation.helm = null;
  activation.way = { ...activation.way, course };
  game.emit({ type: 'courseSet', rule: '4.8.2', ship: activation.ship, course });
}

type Helm = NonNullable<Activation['helm']>;

/** What she may steer after a roll for another course. From a lone side arrow, "ahead" earns a second roll. */
export const helmAfterRoll = ({ arrows, rolls }: Helm, course: Course, passed: boolean): Helm =>
  passed ? { arrows: [course], rolls: rolls - 1 } : { arrows, rolls: 0 };

/** Rolls for a course that is not on the card. */
export function changeCourse(game: Game, course: Course): void {
  const ship = activeShip(game.state);
  const modifiers = [plus('card', cardEffectsOn(game.state, ship)?.helm ?? 0), ...seamanship(game.state, ship, -1)];
  const passed = check(game, 'helm', ship, modifiers, (total) => total <= 3);
  const helm = helmAfterRoll(must(game.state.activation?.helm), course, passed);
  if (helm.rolls === 0 && helm.arrows.length === 1) steer(game, must(helm.arrows[0]));
  else game.edit('activation').helm = helm;
}
