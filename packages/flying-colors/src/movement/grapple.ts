// Grappling (3.6.16): declare, exchange fire, evade, roll.
import { isRestricted } from '../command/check.js';
import { capture } from '../damage/loss.js';
import { activeShip, isAfloat, isBattery, linkBetween, shipOf, shipsNear } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { declareShot } from '../gunnery/declare.js';
import { broadsideOffers, shotBar } from '../gunnery/targets.js';
import { bridgeFrom } from '../melee/fight.js';
import { refusal } from '../refusals.js';
import { check, seamanship, when } from '../rolls.js';
import { gapBetween } from '../sea/hull.js';
import { decision, type Game, type Move, type Position, procedure, type Ship } from '../types.js';
import { isHelpless } from './evasion.js';
import { join } from './links.js';
import { type Mover, record, stop, watersAround } from './mover.js';
import { keepsOff } from './waters.js';

/** The adjacent enemies that she may try to grapple, at a stage where she could fire. */
export function grappleOffers({ state, ship, activation }: Mover, near: readonly Ship[], player: string): Move[] {
  const offers: Move[] = [];
  if (ship.captured || activation.crossings.length > 0 || activation.deeds.includes('grapple')) return offers;
  // 3.5.1: grapples end her move, so one that failed her check may take only a struck ship, and next to no other enemy.
  const isShy = isRestricted(activation);
  if (isShy && !keepsOff(watersAround(state, ship, activation, 0), ship)) return offers;
  for (const other of near) {
    if (other.side === ship.side || gapBetween(ship, other) !== 1 || !isAfloat(other) || isBattery(other)) continue;
    // A ship that strikes while grappled is taken by the same order.
    if (other.struck || !(isShy || linkBetween(state, ship.id, other.id)?.grappled)) {
      offers.push({ type: 'grapple', player, ship: ship.id, target: other.id });
    }
  }
  return offers;
}

function holdFast(game: Game, target: string): void {
  stop(game);
  join(game, activeShip(game.state).id, target, 'grappled');
}

/** Begins the attempt. */
export function beginGrapple(game: Game, target: string): void {
  record(game, 'grapple', 'guns');
  game.edit('activation').grappling = target;
  game.next(
    { kind: 'grappleFire', target },
    { kind: 'exchange' },
    { kind: 'evasion', ship: target, against: 'grapple' },
    { kind: 'grappleRoll', target, evaded: false },
  );
}

function shotsAt(position: Position, target: string, player: string): Move<'fire'>[] {
  const ship = activeShip(position);
  return broadsideOffers(position, ship, [shipOf(position, target)], shipsNear(position, ship, 3), player);
}

/** Any ship may answer the attempt, but between fouled ships only the target (3.7.9). */
function awaitAnswer(game: Game, { target }: { readonly target: string }): void {
  const only = linkBetween(game.state, activeShip(game.state).id, target) ? target : null;
  game.next({ kind: 'defensiveFire', target, only, together: true, declared: false });
}

/** The mover may fire as she grapples, at the same moment as any defensive fire. */
export const grappleFire = decision('grappleFire', {
  takes: ['fire', 'pass'],
  ask({ state }, { target }) {
    const { side, name } = activeShip(state);
    const prompt = `Does ${name} fire as she grapples?`;
    return shotsAt(state, target, '').length > 0
      ? { player: seatOf(state, side), kind: 'grappleFire', rule: '3.6.16', prompt }
      : null;
  },
  offers: ({ state }, { target }, player) => [...shotsAt(state, target, player), { type: 'pass', player }],
  refuse: ({ state }, _frame, action) =>
    refusal(state, action, () => (action.type === 'fire' ? (shotBar(state, action) ?? 'NOT_A_TARGET') : null)),
  assumed: (_context, _frame, player) => ({ type: 'pass', player }),
  answer: (game, frame, action) => (action.type === 'fire' ? declareShot(game, action) : awaitAnswer(game, frame)),
  otherwise: awaitAnswer,
});

/** The grappling roll. Success ends her move. A struck ship is grappled and taken with no roll (3.7.11). */
export const grappleRoll = procedure('grappleRoll', (game, { target, evaded }) => {
  const { state } = game;
  const [ship, other] = [activeShip(state), shipOf(state, target)];
  game.edit('activation').grappling = null;
  if (evaded || !isAfloat(ship) || !isAfloat(other)) return;
  if (other.struck) {
    holdFast(game, target);
    capture(game, target, ship.side);
    return game.next(bridgeFrom(game.state, [ship], target));
  }
  const table = game.pack.grappling;
  const modifiers = [
    ...seamanship(state, ship, 1),
    when(isHelpless(state, other), 'target cannot move', table.helplessTarget),
    when(ship.fullSail || other.fullSail, 'full sail', table.fullSail),
  ];
  if (check(game, 'grapple', ship, modifiers, (total) => total >= table.succeedsOn)) holdFast(game, target);
});
