import { defineRule } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import type { Link, Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { linkBetween, partnersOf, shipOf } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { seamanship } from '../basics/sides.js';
import type { Action, Game } from '../builders.js';
import { noteDone } from '../command/activating.js';
import type { Mover } from './mover.js';

const parts = defineRule({
  sections: ['3.6.18', '3.6.17'],
  actions: {
    /** Tries to get clear of one fouled or grappled ship. */
    disengage: {
      ship: shipId,
      /** The ship that holds her. */
      other: shipId,
    },
  },
  events: {
    /** A ship got clear of another, or dropped her grapples. */
    disengaged: {
      ship: shipId,
      /** The ship that held her. */
      other: shipId,
    },
  },
  refusals: {
    /** That ship did not hold her as she was activated, or she has tried already. */
    CANNOT_DISENGAGE: { ship: shipId },
  },
  rolls: {
    /** The roll to get clear. */
    disengage: { ship: shipId },
  },
});

function setLink(game: Game, a: string, b: string, changes: Partial<Link>): void {
  const before = linkBetween(game.state, a, b);
  const link: Link = { ships: [a, b], fouled: false, grappled: false, ...before, ...changes };
  const others = game.state.links.filter((it) => it !== before);
  game.edit().links = link.fouled || link.grappled ? [...others, link] : others;
}

/** Fouls or grapples two ships. */
export function linkShips(game: Game, ship: string, other: string, how: 'fouled' | 'grappled'): void {
  setLink(game, ship, other, { [how]: true });
  game.emit({ type: how, rule: how === 'fouled' ? '3.6.15' : '3.6.16', ship, other });
}

/** Grapples between ships that a capture has made friends are simply let go. */
const holdsOwnPrize = (position: Position, ship: Ship, other: Ship): boolean =>
  other.side === ship.side && linkBetween(position, ship.id, other.id)?.grappled === true;

/** The ships that she may try to get clear of: one in each activation that she began linked. */
export function disengageOffers({ state, ship, activation }: Mover, player: string): Action[] {
  const mayRoll = activation.startedLinked && !activation.doneSoFar.includes('disengage');
  return partnersOf(state, ship.id)
    .filter((other) => mayRoll || holdsOwnPrize(state, ship, other))
    .map((other) => ({ type: 'disengage', player, ship: ship.id, other: other.id }));
}

/** Tries to get clear. It comes after her fire, and she moves no sooner than her next activation (3.1). */
export function disengage(game: Game, { state, ship }: Mover, other: string): void {
  const isFree = holdsOwnPrize(state, ship, shipOf(state, other));
  const { fromFoulOn, fromGrappleOn } = game.pack.disengagement;
  const needed = linkBetween(state, ship.id, other)?.grappled ? fromGrappleOn : fromFoulOn;
  game.edit('activation').stage = 'done';
  if (!isFree) noteDone(game, 'disengage');
  if (
    !isFree &&
    !check(game, ship, { id: 'disengage', rule: '3.6.18', modifiers: seamanship(state, ship, 1), atLeast: needed })
  )
    return;
  setLink(game, ship.id, other, isFree ? { grappled: false } : { grappled: false, fouled: false });
  game.emit({ type: 'disengaged', rule: '3.6.18', ship: ship.id, other });
}

/** Fouled and grappled ships lie together until one of them gets clear. */
export const links = parts.with();
