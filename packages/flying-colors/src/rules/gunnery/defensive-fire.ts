import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { activeShip, linkBetween, shipOf, shipsNear } from '../../model/ships.js';
import { gunsSchema, type Shot } from '../../model/shots.js';
import { enemyOf, seatOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { type Action, type Code, decision, type Frame, type Game } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { LONGEST_RANGE } from './bearings.js';
import { placeOfShot } from './exchange.js';
import { broadsideOffers, hasBalked, shotFault } from './targets.js';

const parts = defineRule({
  sections: ['3.7.7'],
  frames: {
    /** One ship may answer a declared shot or grapple (3.7.7 step 2). */
    defensiveFire: {
      target: shipId,
      /** The one ship that may answer, if not any. */
      only: shipId.nullable(),
      together: z.boolean(),
      /** Whether it answers a shot, and not a grapple alone. */
      declared: z.boolean(),
    },
  },
  decisions: {
    /** Which ship answers a declared shot or grapple, if any. */
    defensiveFire: {
      /** The ship that may be fired at. */
      ship: shipId,
    },
  },
  actions: {
    /** Declares a shot, in attack or defence. */
    fire: {
      ship: shipId,
      /** The ship fired at. */
      target: shipId,
      guns: gunsSchema,
    },
  },
  events: {
    /** A ship named her target. */
    shotDeclared: {
      ship: shipId,
      /** The ship that she means to fire at. */
      target: shipId,
      guns: gunsSchema,
    },
  },
});

/** Announces a shot, and returns the frame in which it is aimed. */
export function announce(
  game: Game,
  { ship, target, guns }: Shot,
  mode: Frame<'aim'>['mode'],
  together = false,
): Frame<'aim'> {
  game.emit({ type: 'shotDeclared', rule: '3.7.7', ship, target, guns });
  return { kind: 'aim', ship, target, guns, mode, together, firedOn: false };
}

/** The active ship names her target. Between linked ships, and in a grapple, any answer is simultaneous (3.7.9). */
export function declareShot(game: Game, shot: Shot): void {
  const { target } = shot;
  const isGrapple = game.state.activation?.grappling === target;
  const isPartner = linkBetween(game.state, shot.ship, target) !== undefined;
  const together = isGrapple || isPartner;
  noteDone(game, 'guns');
  game.next(
    { kind: 'defensiveFire', target, only: isPartner ? target : null, together, declared: true },
    announce(game, shot, 'attack', together),
  );
  if (together) game.next({ kind: 'exchange' });
}

/** The shots that the other side could fire at the active ship, or at least `enough` of them. */
export function shotsAtMover(
  position: Position,
  player: string,
  only: string | null,
  enough = Number.POSITIVE_INFINITY,
): Action<'fire'>[] {
  const mover = activeShip(position);
  const near = shipsNear(position, mover, LONGEST_RANGE + 1);
  const shots: Action<'fire'>[] = [];
  for (const ship of near) {
    if (ship.side === mover.side || (only !== null && ship.id !== only) || hasBalked(position, ship)) continue;
    if (shots.push(...broadsideOffers(position, ship, [mover], near, player)) >= enough) break;
  }
  return shots;
}

/** The shots that could answer a declared one. The active ship answers only fire under 4.5. */
function answersTo(
  position: Position,
  { target, only }: Frame<'defensiveFire'>,
  player: string,
  enough?: number,
): Action<'fire'>[] {
  const mover = activeShip(position);
  if (only !== mover.id) return shotsAtMover(position, player, only, enough);
  return broadsideOffers(
    position,
    mover,
    [shipOf(position, target)],
    shipsNear(position, mover, LONGEST_RANGE + 1),
    player,
  );
}

/** Why a side may not fire that shot in defence. */
export function answerFault(
  position: Position,
  side: string,
  action: Action<'fire' | 'pass'>,
  otherwise: Code,
): Code | null {
  if (action.type === 'pass') return null;
  return shipOf(position, action.ship).side === side ? (shotFault(position, action) ?? otherwise) : 'NOT_YOUR_SHIP';
}

/** The side that may fire in defence: that of the one ship named, or else the active ship's enemy. */
export const defendingSide = (position: Position, only: string | null): string =>
  only ? shipOf(position, only).side : enemyOf(position, activeShip(position).side);

/** A ship names her target, and one enemy may then fire first. */
export const defensiveFire = parts.with(
  decision('defensiveFire', {
    asks: ['defensiveFire'],
    takes: ['fire', 'pass'],
    place: placeOfShot,
    ask: ({ state }, frame) =>
      answersTo(state, frame, '', 1).length > 0
        ? {
            player: seatOf(state, defendingSide(state, frame.only)),
            kind: 'defensiveFire',
            params: { ship: frame.only === activeShip(state).id ? frame.target : activeShip(state).id },
          }
        : null,
    offers: ({ state }, frame, player) => [...answersTo(state, frame, player), { type: 'pass', player }],
    refuse: ({ state }, { only }, action) =>
      refusal(state, action, () =>
        answerFault(state, defendingSide(state, only), action, only ? 'BOUND_TO_PARTNER' : 'NOT_A_TARGET'),
      ),
    assumed: (_context, _frame, player) => ({ type: 'pass', player }),
    answer(game, { together, declared }, action) {
      if (action.type === 'pass') return;
      if (declared && !together) game.amend('aim', { firedOn: true });
      game.next(announce(game, action, 'answer', together));
    },
  }),
);
