// Fouled and grappled ships, and how they part (3.6.17, 3.6.18).
import { linkBetween, partnersOf, shipOf } from '../fleet/ships.js';
import { check, seamanship } from '../rolls.js';
import type { Game, Link, Move, Position, Ship } from '../types.js';
import { type Mover, record } from './mover.js';

function setLink(game: Game, a: string, b: string, changes: Partial<Link>): void {
  const before = linkBetween(game.state, a, b);
  const link: Link = { ships: [a, b], fouled: false, grappled: false, ...before, ...changes };
  const others = game.state.links.filter((it) => it !== before);
  game.edit().links = link.fouled || link.grappled ? [...others, link] : others;
}

/** Fouls or grapples two ships. */
export function join(game: Game, ship: string, other: string, how: 'fouled' | 'grappled'): void {
  setLink(game, ship, other, { [how]: true });
  game.emit({ type: how, rule: how === 'fouled' ? '3.6.15' : '3.6.16', ship, other });
}

/** Grapples between ships that a capture has made friends are simply let go. */
const holdsOwnPrize = (position: Position, ship: Ship, other: Ship): boolean =>
  other.side === ship.side && linkBetween(position, ship.id, other.id)?.grappled === true;

/** The ships that she may try to get clear of: one in each activation that she began linked. */
export function disengageOffers({ state, ship, activation }: Mover, player: string): Move[] {
  const mayRoll = activation.startedLinked && !activation.deeds.includes('disengage');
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
  if (!isFree) record(game, 'disengage');
  if (!isFree && !check(game, 'disengage', ship, seamanship(state, ship, 1), (total) => total >= needed)) return;
  setLink(game, ship.id, other, isFree ? { grappled: false } : { grappled: false, fouled: false });
  game.emit({ type: 'disengaged', rule: '3.6.18', ship: ship.id, other });
}
