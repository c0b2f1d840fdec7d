import { defineRule, nearestFrame, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { gapBetween } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { activeShip, isAfloat, isBattery, linkBetween, shipOf, shipsNear } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { check } from '../basics/dice.js';
import { refusal } from '../basics/ships.js';
import { seamanship } from '../basics/sides.js';
import { type Action, type Context, decision, type Frame, type Game, invariant, procedure, when } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { isRestricted } from '../command/out-of-command.js';
import { capture } from '../damage/prizes.js';
import { declareShot } from '../gunnery/defensive-fire.js';
import { broadsideOffers, shotFault } from '../gunnery/targets.js';
import { bridgeFrom } from '../melee/patent-bridge.js';
import { isHelpless } from './evasion.js';
import { linkShips } from './links.js';
import { endMove, type Mover, watersAround } from './mover.js';
import { keepsOff } from './waters.js';

const parts = defineRule({
  sections: ['3.6.16'],
  frames: {
    /** The mover may fire as she grapples, at the same moment as any defensive fire. */
    grappleFire: { target: shipId },
    /** The grappling roll. Success ends her move. A struck ship is grappled and taken with no roll (3.7.11). */
    grappleRoll: { target: shipId, evaded: z.boolean() },
  },
  decisions: {
    /** Whether the mover fires as she grapples. */
    grappleFire: { ship: shipId },
  },
  actions: {
    /** Tries to grapple an adjacent enemy. */
    grapple: {
      ship: shipId,
      /** The ship that she tries to hold. */
      target: shipId,
    },
  },
  events: {
    /** A ship grappled another. */
    grappled: {
      ship: shipId,
      /** The ship that she now holds. */
      other: shipId,
    },
  },
  refusals: {
    /** She may not grapple that ship now. */
    CANNOT_GRAPPLE: { ship: shipId },
  },
  rolls: {
    /** The roll to grapple. */
    grapple: { ship: shipId },
  },
  modifiers: {
    /** The target is held, adrift or in irons. */
    targetCannotMove: {},
  },
});

/** The adjacent enemies that she may try to grapple, at a stage where she could fire. */
export function grappleOffers({ state, ship, activation }: Mover, near: readonly Ship[], player: string): Action[] {
  const offers: Action[] = [];
  if (ship.captured || activation.crossings.length > 0 || activation.doneSoFar.includes('grapple')) return offers;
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
  endMove(game);
  linkShips(game, activeShip(game.state).id, target, 'grappled');
}

/** Begins the attempt. */
export function beginGrapple(game: Game, target: string): void {
  noteDone(game, 'grapple', 'guns');
  game.edit('activation').grappling = target;
  game.next(
    { kind: 'grappleFire', target },
    { kind: 'exchange' },
    { kind: 'evasion', ship: target, against: 'grapple' },
    { kind: 'grappleRoll', target, evaded: false },
  );
}

function shotsAt(position: Position, target: string, player: string): Action<'fire'>[] {
  const ship = activeShip(position);
  return broadsideOffers(position, ship, [shipOf(position, target)], shipsNear(position, ship, 3), player);
}

/** Any ship may answer the attempt, but between fouled ships only the target (3.7.9). */
function awaitAnswer(game: Game, { target }: { readonly target: string }): void {
  const only = linkBetween(game.state, activeShip(game.state).id, target) ? target : null;
  game.next({ kind: 'defensiveFire', target, only, together: true, declared: false });
}

function checkGrappled({ state }: Context, { target }: Frame<'grappleFire' | 'grappleRoll'>, report: Report): void {
  if (target !== state.activation?.grappling) report([], 'names a ship that is not being grappled');
}

/** Grappling: declare, exchange fire, evade, roll. */
export const grappling = parts.with(
  decision('grappleFire', {
    asks: ['grappleFire'],
    takes: ['fire', 'pass'],
    place: { before: ['activation', 'grappleRoll', 'exchange'], once: true },
    validate: checkGrappled,
    ask({ state }, { target }) {
      const { side, id } = activeShip(state);
      return shotsAt(state, target, '').length > 0
        ? { player: seatOf(state, side), kind: 'grappleFire', params: { ship: id } }
        : null;
    },
    offers: ({ state }, { target }, player) => [...shotsAt(state, target, player), { type: 'pass', player }],
    refuse: ({ state }, _frame, action) =>
      refusal(state, action, () => (action.type === 'fire' ? (shotFault(state, action) ?? 'NOT_A_TARGET') : null)),
    assumed: (_context, _frame, player) => ({ type: 'pass', player }),
    answer: (game, frame, action) => (action.type === 'fire' ? declareShot(game, action) : awaitAnswer(game, frame)),
    otherwise: awaitAnswer,
  }),
  procedure('grappleRoll', {
    place: { before: ['activation'], once: true },
    validate: checkGrappled,
    run(game, { target, evaded }) {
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
        when(isHelpless(state, other), 'targetCannotMove', table.helplessTarget),
        when(ship.fullSail || other.fullSail, 'fullSail', table.fullSail),
      ];
      if (check(game, ship, { id: 'grapple', rule: '3.6.16', modifiers, atLeast: table.succeedsOn }))
        holdFast(game, target);
    },
  }),
  invariant(({ state }, report) => {
    if (state.activation?.grappling && !state.outcome && !nearestFrame(state, 'grappleRoll'))
      report(['activation', 'grappling'], 'is never rolled for');
  }),
);
