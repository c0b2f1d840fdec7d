import { defineRule } from '@age-of-sail/core/authoring';
import type { Motion } from '../../model/activation.js';
import type { Pose } from '../../model/hull.js';
import { activeShip, isAfloat } from '../../model/ships.js';
import { openWindow } from '../basics/card-moments.js';
import type { Game } from '../builders.js';
import { moveShip } from '../sea/placing.js';
import { type Mover, watersAround } from './mover.js';
import { noteCrossings } from './passing.js';
import { type Step, tryStep, type Way, wayOf } from './steps.js';
import type { Waters } from './waters.js';

const parts = defineRule({
  sections: ['3.6.4'],
});

/** Moves the active ship, and opens all that her step allows the other side. `spent` is false for a free turn. */
export function advance(game: Game, waters: Waters, to: Pose, motion: Motion, spent = true): void {
  const from = activeShip(game.state);
  const { id, counter } = from;
  moveShip(game, id, to, motion, waters.entry({ bow: to.bow, heading: to.heading, counter }));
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

/** Each step of the active ship opens the other side's chances to answer it. */
export const sailing = parts.with();
