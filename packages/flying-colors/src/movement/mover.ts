// The active ship, and the small changes to her activation that every kind of order makes.

import { must } from '@age-of-sail/core/authoring';
import { cardEffectsOn } from '../command/check.js';
import { activeShip, isDismasted, isHeld } from '../fleet/ships.js';
import { attitudeOf } from '../sea/wind.js';
import type { Activation, Context, Game, Position, Ship } from '../types.js';
import { allowanceOf } from './allowance.js';
import { freshWay } from './steps.js';
import { type Waters, watersOf } from './waters.js';

/** Something that a ship has done or declared in her activation. */
export type Deed = Activation['deeds'][number];

/** The active ship in her position. */
export interface Mover extends Context {
  readonly ship: Ship;
  readonly activation: Activation;
}

/** The active ship in her position. */
export const moverOf = ({ state, pack }: Context): Mover => ({
  state,
  pack,
  ship: activeShip(state),
  activation: must(state.activation),
});

/** The waters round the active ship, as far as some points of movement could take her. */
export const watersAround = (
  position: Position,
  ship: Ship,
  activation: Activation,
  points = activation.way.left,
): Waters => watersOf(position, ship, activation, cardEffectsOn(position, ship)?.wear ?? 1, points);

/** Whether she has yet to move or fire. */
export const isFresh = ({ stage, deeds }: Activation): boolean => stage === 'ready' && !deeds.includes('guns');

/** Whether she can move under her own sails or oars. */
export const canMove = (position: Position, ship: Ship, { deeds }: Activation): boolean =>
  !isHeld(position, ship) && (deeds.includes('oars') || !isDismasted(ship));

/** Notes what the active ship has done. */
export function record(game: Game, ...deeds: Deed[]): void {
  const activation = game.edit('activation');
  activation.deeds = activation.deeds.concat(deeds.filter((deed) => !activation.deeds.includes(deed)));
}

/** Ends her movement, though she may still fire. */
export function stop(game: Game): void {
  const activation = game.edit('activation');
  activation.stage = 'stopped';
  activation.helm = null;
  activation.way = freshWay(0, null);
}

/** Her movement as it follows from what she has chosen, and the sum that gives it. */
export function movementFor({ state, pack, ship, activation }: Mover) {
  const { points, modifiers } = allowanceOf(state, pack, ship, activation);
  // A beating ship can tack with no points, so she too needs a course.
  const mayTurn =
    points > 0 || (attitudeOf(ship.heading, state.windTowards) === 'beating' && canMove(state, ship, activation));
  const card = state.options.maneuvers && mayTurn ? cardEffectsOn(state, ship) : null;
  const helm = card && { arrows: card.arrows, rolls: card.arrows.length === 1 && card.arrows[0] !== 'ahead' ? 2 : 1 };
  return { movement: { allowance: points, way: freshWay(points, null), helm }, modifiers };
}

/** Works out her movement points afresh, after a choice that changes them. */
export function setPoints(game: Game): void {
  const { movement, modifiers } = movementFor(moverOf(game));
  const { ship } = Object.assign(game.edit('activation'), movement);
  game.emit({ type: 'pointsSet', rule: '3.6.2', ship, points: movement.allowance, modifiers });
}
