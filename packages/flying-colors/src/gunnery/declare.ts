// From naming a target to aiming: defensive fire, calling off, hull or rigging (3.7.7 steps 1, 2 and 5; 4.5).
import { openWindow } from '../cards/effects.js';
import { isOutOfCommand } from '../command/check.js';
import { activeShip, isBattery, isInAction, isLinked, linkBetween, shipOf, shipsNear } from '../fleet/ships.js';
import { enemyOf, seatOf, shipAudacity } from '../fleet/sides.js';
import { record } from '../movement/mover.js';
import { type Code, refusal } from '../refusals.js';
import { check } from '../rolls.js';
import type { End } from '../sea/compass.js';
import { rakeLineTouched } from '../sea/hull.js';
import { type Aim, decision, type Frame, type Game, type Move, type Position, type Ship } from '../types.js';
import { bearingNow, LONGEST_RANGE } from './bearing.js';
import { broadsideOffers, hasBalked, hasGuns, isBroadside, type Shot, shotBar } from './targets.js';

type Mode = Frame<'aim'>['mode'];

/** Announces a shot, and returns the frame in which it is aimed. */
export function announce(game: Game, { ship, target, guns }: Shot, mode: Mode, together = false): Frame<'aim'> {
  game.emit({ type: 'shotDeclared', rule: '3.7.7', ship, target, guns });
  return { kind: 'aim', ship, target, guns, mode, together, firedOn: false };
}

/** The active ship names her target. Between linked ships, and in a grapple, any answer is simultaneous (3.7.9). */
export function declareShot(game: Game, shot: Shot): void {
  const { target } = shot;
  const isGrapple = game.state.activation?.grappling === target;
  const isPartner = linkBetween(game.state, shot.ship, target) !== undefined;
  const together = isGrapple || isPartner;
  record(game, 'guns');
  game.next(
    { kind: 'defensiveFire', target, only: isPartner ? target : null, together, declared: true },
    announce(game, shot, 'attack', together),
  );
  if (together) game.next({ kind: 'exchange' });
}

/** The shots that the other side could fire at the active ship, or at least `enough` of them. */
function shotsAtMover(
  position: Position,
  player: string,
  only: string | null,
  enough = Number.POSITIVE_INFINITY,
): Move<'fire'>[] {
  const mover = activeShip(position);
  const near = shipsNear(position, mover, LONGEST_RANGE + 1);
  const shots: Move<'fire'>[] = [];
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
): Move<'fire'>[] {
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

function answerBar(position: Position, side: string, action: Move<'fire' | 'pass'>, otherwise: Code): Code | null {
  if (action.type === 'pass') return null;
  return shipOf(position, action.ship).side === side ? (shotBar(position, action) ?? otherwise) : 'NOT_YOUR_SHIP';
}

const defendingSide = (position: Position, only: string | null): string =>
  only ? shipOf(position, only).side : enemyOf(position, activeShip(position).side);

/** One ship may answer a declared shot or grapple (3.7.7 step 2). */
export const defensiveFire = decision('defensiveFire', {
  takes: ['fire', 'pass'],
  ask: ({ state }, frame) =>
    answersTo(state, frame, '', 1).length > 0
      ? {
          player: seatOf(state, defendingSide(state, frame.only)),
          kind: 'defensiveFire',
          rule: '3.7.7',
          prompt: 'Answer with defensive fire from one ship, or pass.',
        }
      : null,
  offers: ({ state }, frame, player) => [...answersTo(state, frame, player), { type: 'pass', player }],
  refuse: ({ state }, { only }, action) =>
    refusal(state, action, () =>
      answerBar(state, defendingSide(state, only), action, only ? 'BOUND_TO_PARTNER' : 'NOT_A_TARGET'),
    ),
  assumed: (_context, _frame, player) => ({ type: 'pass', player }),
  answer(game, { together, declared }, action) {
    if (action.type === 'pass') return;
    if (declared && !together) game.amend('aim', { firedOn: true });
    game.next(announce(game, action, 'answer', together));
  },
});

function shotsInPassing(position: Position, player: string): Move<'fire'>[] {
  const mover = activeShip(position);
  const isInArc = ({ ship, guns }: Shot): boolean => {
    const firer = shipOf(position, ship);
    return !firer.counter.swivels || (isBroadside(guns) && !bearingNow(position, firer, mover, guns)?.swivel);
  };
  return shotsAtMover(position, player, null).filter(isInArc);
}

/** Ships may fire, one after another, at an enemy that has just moved in their arcs (4.5). */
export const opportunityFire = decision('opportunityFire', {
  takes: ['fire', 'pass'],
  ask({ state }) {
    if (shotsInPassing(state, '').length === 0) return null;
    const prompt = `Fire a ship at ${activeShip(state).name} as she moves, or pass.`;
    return { player: seatOf(state, defendingSide(state, null)), kind: 'fireAtMover', rule: '4.5', prompt };
  },
  offers: ({ state }, _frame, player) => [...shotsInPassing(state, player), { type: 'pass', player }],
  refuse: ({ state }, _frame, action) =>
    refusal(state, action, () => answerBar(state, defendingSide(state, null), action, 'NOT_A_TARGET')),
  assumed: (_context, _frame, player) => ({ type: 'pass', player }),
  answer(game, frame, action) {
    if (action.type === 'pass') return;
    const { state } = game;
    const [ship, mover] = [shipOf(state, action.ship), activeShip(state)];
    const obeys = (total: number): boolean => total <= shipAudacity(state, ship);
    if (isOutOfCommand(state, ship, false) && !check(game, 'command', ship, [], obeys, '4.5')) {
      game.edit('activation', 'balked').push(ship.id);
      return game.next(frame);
    }
    if (isOutOfCommand(state, mover, true)) {
      game.next({ kind: 'defensiveFire', target: ship.id, only: mover.id, together: false, declared: true });
    }
    game.next(announce(game, action, 'opportunity'), frame);
  },
});

/** Whether the active ship has begun to move, and no link has stopped her. */
const isUnderWay = (position: Position, ship: Ship): boolean =>
  position.activation?.stage !== 'ready' && position.activation?.stage !== 'swinging' && !isLinked(position, ship.id);

/**
 * Whether a shot is of a kind that can rake. Only a moving ship's is (3.7.7 step 6), apart from fire between linked
 * ships, in attack or in answer (3.7.9), and a ship's fire at a moving enemy under 4.5.
 */
function mayRake(position: Position, ship: Ship, target: string, mode: Mode): boolean {
  if (isBattery(ship) || (mode === 'attack' && position.activation?.raked.includes(target))) return false;
  if (linkBetween(position, ship.id, target)) return true;
  return mode === 'attack'
    ? isUnderWay(position, ship)
    : mode !== 'answer' && position.options.fireAtMovingShips === true;
}

/** The end from which a shot may try to rake. */
export function rakeOpen(position: Position, shot: Shot, mode: Mode): End | null {
  const [ship, target] = [shipOf(position, shot.ship), shipOf(position, shot.target)];
  if (!isBroadside(shot.guns) || !mayRake(position, ship, target.id, mode)) return null;
  return (rakeLineTouched(target, ship) && bearingNow(position, ship, target, shot.guns)?.rake) ?? null;
}

/** What a shot may be aimed at. Linked ships fire only at the hull, and a battery has nothing else. */
export function aimsOpen(position: Position, { ship, target, guns }: Shot): readonly Aim[] {
  if (!isBroadside(guns)) return ['rigging'];
  return isLinked(position, ship) || isBattery(shipOf(position, target)) ? ['hull'] : ['hull', 'rigging'];
}

/**
 * An attack may be called off once the other side has had its chance to answer (3.7.7 step 2). Only the same shot,
 * unanswered again from the same place, may not: that could go on for ever.
 */
function mayCallOff({ activation }: Position, { target, guns, mode, together, firedOn }: Frame<'aim'>): boolean {
  if (firedOn) return true;
  return (
    mode === 'attack' && !together && !activation?.calledOff.some((it) => it.target === target && it.guns === guns)
  );
}

/** The firer chooses hull or rigging and whether to rake, or calls off her attack. */
export const aim = decision('aim', {
  takes: ['shoot', 'holdFire'],
  ask({ state }, frame) {
    const [ship, target] = [shipOf(state, frame.ship), shipOf(state, frame.target)];
    if (!hasGuns(ship) || !isInAction(target)) return null;
    return {
      player: seatOf(state, ship.side),
      kind: 'aim',
      rule: '3.7.7',
      prompt: `Aim ${ship.name}'s shot at ${target.name}.`,
    };
  },
  offers({ state }, frame, player) {
    const { ship, target, guns } = frame;
    const rakes = rakeOpen(state, frame, frame.mode) ? [true, false] : [false];
    const shots: Move<'shoot'>[] = [];
    for (const aim of aimsOpen(state, frame)) {
      for (const rake of rakes) shots.push({ type: 'shoot', player, ship, target, guns, aim, rake });
    }
    return mayCallOff(state, frame) ? [...shots, { type: 'holdFire', player, ship }] : shots;
  },
  refuse: ({ state }, _frame, action) =>
    refusal(state, action, () => (action.type === 'shoot' ? 'CANNOT_AIM' : 'COMMITTED')),
  answer(game, { ship, target, guns, mode, together, firedOn }, action) {
    if (action.type === 'holdFire') {
      if (!firedOn) game.edit('activation', 'calledOff').push({ target, guns });
      return game.emit({ type: 'heldFire', rule: '3.7.7', ship });
    }
    const { aim, rake } = action;
    if (isBroadside(guns)) openWindow(game, rake ? 'rakingShot' : 'shot', [ship], target);
    game.next({ kind: 'shot', ship, target, guns, mode, together, aim, rake });
  },
});
