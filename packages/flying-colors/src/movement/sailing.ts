// Carrying out the mover's steps, and what stops her short (3.6.4 to 3.6.11, 3.6.15).
import { must } from '@age-of-sail/core/authoring';
import { openWindow } from '../cards/effects.js';
import { activeShip, isAfloat, shipOf } from '../fleet/ships.js';
import { check, seamanship, when } from '../rolls.js';
import type { Pose } from '../sea/hull.js';
import type { Game } from '../types.js';
import { join } from './links.js';
import { choicesFrom } from './look-ahead.js';
import { canMove, type Mover, stop, watersAround } from './mover.js';
import { noteCrossings } from './passing.js';
import { type Motion, place, refloat, sail } from './place.js';
import { type Step, tryStep, type Way, wayOf } from './steps.js';
import { isClearOf, type Waters } from './waters.js';

/** Moves the active ship, and opens all that her step allows the other side. `spent` is false for a free turn. */
export function advance(game: Game, waters: Waters, to: Pose, motion: Motion, spent = true): void {
  const from = activeShip(game.state);
  const { id, counter } = from;
  sail(game, id, to, motion, waters.entry({ bow: to.bow, heading: to.heading, counter }));
  if (!isAfloat(activeShip(game.state))) return;
  noteCrossings(game, from, waters.near, motion);
  if (game.state.activation?.calledOff.length) game.edit('activation').calledOff = [];
  openWindow(game, 'step', [id]);
  if (spent && game.state.options.fireAtMovingShips) game.next({ kind: 'opportunityFire' });
}

/** Takes one step. */
export function takeStep(game: Game, { state, ship, activation }: Mover, step: Step): void {
  const waters = watersAround(state, ship, activation, 0);
  const next = tryStep(waters, wayOf(ship, activation.way), step) as Way;
  const { left, backingLeft, sinceTurn, turnedHere, backedHere, course } = next;
  const spent = left < activation.way.left;
  const edited = game.edit('activation');
  edited.stage = 'sailing';
  edited.way = { left, backingLeft, sinceTurn, turnedHere, backedHere, course };
  advance(game, waters, next, step.type, spent);
}

/** Whether her move is cut short: by damage or the ground, or because she is on top of a ship and cannot get off. */
export function isBroughtUp({ state, ship, activation }: Mover): boolean {
  const { stage, way, crossings } = activation;
  if (stage === 'stopped' && crossings.length > 0) return true;
  if (stage !== 'sailing' && stage !== 'tacking' && stage !== 'sternway') return false;
  if (!canMove(state, ship, activation)) return true;
  if (stage !== 'sailing' || crossings.length === 0) return false;
  const waters = watersAround(state, ship, activation);
  if (isClearOf(waters.near, ship)) return false;
  const { steps, canClear } = choicesFrom(waters, wayOf(ship, way));
  return steps.length === 0 || (way.left === 0 && !canClear);
}

/** Stops her. If she is on top of a ship, for whatever cause, she is put back and rolls for a collision (3.6.11). */
export function bringUp(game: Game, { state, ship, activation }: Mover): void {
  const { lastClear, entered } = activation;
  const isOnTop = !isClearOf(watersAround(state, ship, activation, 0).near, ship);

  stop(game);
  Object.assign(game.edit('activation'), { crossings: [], entered: null });
  if (!isOnTop) return;
  place(game, ship.id, lastClear, 'putBack');
  refloat(game, ship.id);
  const other = shipOf(state, must(entered));
  // 4.7: a hulk stops a ship but never fouls her.
  if (!isAfloat(other)) return;
  const table = game.pack.collision;
  const modifiers = [
    ...seamanship(state, ship, -1),
    when(ship.fullSail || other.fullSail, 'full sail', table.fullSail),
  ];
  if (check(game, 'collision', ship, modifiers, (total) => total >= table.foulsOn))
    join(game, ship.id, other.id, 'fouled');
}
