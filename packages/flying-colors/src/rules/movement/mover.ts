import { defineRule, must, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { gapBetween } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { activeShip, findShip, isAfloat, isDismasted, isHeld, shipOf } from '../../model/ships.js';
import { attitudeOf } from '../../model/wind.js';
import { type Context, type Game, invariant, type State } from '../builders.js';
import { cardEffectsOn } from '../command/out-of-command.js';
import { allowanceOf } from './allowance.js';
import { freshWay, MOST_POINTS } from './steps.js';
import { type Waters, watersOf } from './waters.js';

const parts = defineRule({
  sections: ['3.6', '3.6.8'],
  refusals: {
    /** Another ship is acting. */
    NOT_ACTIVE_SHIP: { rule: '3.5', ship: shipId },
    /** She is held or dismasted, or her move is over. */
    CANNOT_MOVE: { rule: '3.6.8', ship: shipId },
  },
});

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
export const isFresh = ({ stage, doneSoFar }: Activation): boolean => stage === 'ready' && !doneSoFar.includes('guns');

/** Whether she can move under her own sails or oars. */
export const canMove = (position: Position, ship: Ship, { doneSoFar }: Activation): boolean =>
  !isHeld(position, ship) && (doneSoFar.includes('oars') || !isDismasted(ship));

/** Ends her movement, though she may still fire. */
export function endMove(game: Game): void {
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
  game.emit({ type: 'pointsSet', rule: '3.6.2', ship, points: movement.allowance, modifiers: game.explain(modifiers) });
}

/** Each half of an exchange holds at most a hit and a burst gun. */
const MOST_HELD = 4;

function checkPoints({ allowance, way }: Activation, report: Report): void {
  if (allowance > MOST_POINTS) report(['allowance'], `is more than ${MOST_POINTS}`);
  if (way.left + way.sinceTurn > allowance || 2 * way.backingLeft > allowance) {
    report(['way'], 'has more points than she was given');
  }
}

/** Reports an activation that play could not have left. */
function checkActivation(state: State, outer: Report): void {
  const { activation } = state;
  const ship = activation && findShip(state, activation.ship);
  if (!activation || !ship) return;
  const report = within(outer, 'activation');
  const { stage, held, calledOff, helm } = activation;
  for (const list of ['doneSoFar', 'transfers', 'raked', 'balked'] as const)
    reportRepeats(activation[list], within(report, list), 'entry');
  reportRepeats(
    calledOff.map(({ target, guns }) => `${guns} ${target}`),
    within(report, 'calledOff'),
    'shot',
  );
  if (held.length > MOST_HELD) report(['held'], 'has more hits than one exchange can bring');
  checkPoints(activation, report);
  if (!isAfloat(ship)) return;
  if (helm && (stage === 'sailing' || stage === 'tacking')) report(['helm'], 'must be chosen before she moves');
  if (stage === 'swinging' && !ship.anchor) report(['stage'], 'needs an anchor');
  if (stage === 'anchoring' && (ship.anchor || ship.fullSail))
    report(['stage'], 'is not possible at anchor or under full sail');
  if (ship.towedBy && stage !== 'ready' && stage !== 'stopped' && stage !== 'done' && stage !== 'swinging')
    report(['stage'], 'is not possible in tow');
  const grappled = activation.grappling && shipOf(state, activation.grappling);
  if (grappled && (gapBetween(ship, grappled) !== 1 || activation.entered))
    report(['grappling'], 'must name an adjacent ship');
}

/** The active ship, and the small changes to her activation that every kind of order makes. */
export const mover = parts.with(invariant(({ state }, report) => checkActivation(state, report)));
