import { defineRule, nearestFrame } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isAfloat, isEnemyShip, isLinked, shipOf, shipsNear } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { editShip, refusal } from '../basics/ships.js';
import { type Action, decision, invariant, procedure } from '../builders.js';
import { BETWEEN_SHIPS, checkUnderOrders } from '../command/activating.js';
import { failsCommandCheck, isRestricted } from '../command/out-of-command.js';
import { transferOffers } from '../damage/transfers.js';
import { LONGEST_RANGE } from '../gunnery/bearings.js';
import { attackOffers, timingFault } from '../gunnery/targets.js';
import { sailOffers } from '../sea/full-sail.js';
import { letGoOffers, swingOffers } from './anchors.js';
import { bringUp, isBroughtUp } from './collision.js';
import { grappleOffers } from './grappling.js';
import { disengageOffers } from './links.js';
import { choicesFrom } from './look-ahead.js';
import { canMove, isFresh, type Mover, moverOf, setPoints, watersAround } from './mover.js';
import { openingsFor } from './openings.js';
import { carryOut, ORDER_TYPES, type Order, orderFault } from './orders.js';
import { actionFor, freshWay, wayOf } from './steps.js';
import { sternwayOffers } from './sternway.js';

const parts = defineRule({
  sections: ['3.6', '3.5'],
  frames: {
    /** Makes her command check and works out her movement. */
    activationStart: { ship: shipId },
    /** The active ship's next order. */
    activation: {},
  },
  decisions: {
    /**
     * The active ship's next order: to move, fire, grapple or finish. Before she acts: `takeSpeedBonus`, `takeToOars`,
     * `adjustSpeed`, `steer`, `changeCourse`, `transferCommander` and `slipAnchor`. Step by step: `ahead`, `wear`,
     * `sideSlip`, `backSails`, `rowAstern` and `rowRound`, with `fire` and `grapple` between steps. In two parts,
     * between which she may fire: `tack` then `completeTack`, `makeSternway` then `fallOff`, `dropAnchor` then `letGo`,
     * and `declareSwing` then `swing`. After all her fire: `setFullSail`, `takeInSail`, `disengage` and
     * `endActivation`.
     */
    sail: { ship: shipId },
  },
  actions: {
    /** Ends the ship's activation. */
    endActivation: { rule: '3.5', ship: shipId },
  },
});

/** The activation of a ship that has done nothing yet, before her movement is worked out. */
export const freshActivation = (state: Position, ship: Ship, failedCheck: boolean): Activation => ({
  ship: ship.id,
  stage: 'ready',
  failedCheck,
  startedAdjacent: failedCheck && shipsNear(state, ship, 1).some((other) => isEnemyShip(other, ship.side)),
  startedLinked: isLinked(state, ship.id),
  riggingPenalty: Math.floor(ship.riggingHits / 3),
  allowance: 0,
  way: freshWay(0, null),
  speedChange: 0,
  helm: null,
  doneSoFar: ship.halfSpeed ? ['halved'] : [],
  transfers: [],
  lastClear: { bow: ship.bow, heading: ship.heading },
  entered: null,
  crossings: [],
  raked: [],
  balked: [],
  calledOff: [],
  grappling: null,
  held: [],
});

/** The orders that carry on a move which is in two parts. */
function secondParts(mover: Mover, player: string): Action[] | null {
  switch (mover.activation.stage) {
    case 'tacking':
      return [{ type: 'completeTack', player, ship: mover.ship.id }];
    case 'sternway':
      return sternwayOffers(mover, player);
    case 'anchoring':
      return letGoOffers(mover, player);
    case 'swinging':
      return swingOffers(mover, player);
    default:
      return null;
  }
}

/** Adds her ways to move on, and returns whether she may finish where she is. */
function addMoves(offers: Action[], mover: Mover, player: string): boolean {
  const { state, ship, activation } = mover;
  const { stage, allowance, helm, way } = activation;
  const parts = secondParts(mover, player);
  if (parts) {
    offers.push(...parts);
    return false;
  }
  if (stage === 'stopped' || stage === 'done') return true;
  if (stage === 'ready' && (allowance === 0 || !canMove(state, ship, activation))) return true;
  if (helm) return false;
  const { steps, mayStop } = choicesFrom(watersAround(state, ship, activation), wayOf(ship, way));
  for (const step of steps) offers.push(actionFor(step, player, ship.id));
  return mayStop;
}

const isWayOn = ({ type }: Action): boolean => type === 'tack' || type === 'makeSternway' || type === 'steer';

function ordersFor(mover: Mover, player: string): Action[] {
  const { state, ship, activation } = mover;
  const end = { type: 'endActivation', player, ship: ship.id } as const;
  if (ship.struck) return [end, ...transferOffers(state, ship, activation, player)];
  const offers: Action[] = [];
  const { orders, mayForgo } = openingsFor(mover, player);
  const mayStop = mayForgo && addMoves(offers, mover, player);
  for (const order of orders) if (isWayOn(order)) offers.push(order);
  // 3.7.1: she cannot move if she is held or adrift, or if land leaves her no way to spend a point.
  const isStuck = mayForgo && offers.length === 0;
  if (mayStop) offers.push(end);
  for (const order of orders) if (!isWayOn(order)) offers.push(order);
  if (isFresh(activation)) offers.push(...transferOffers(state, ship, activation, player));
  if (!timingFault(activation, isStuck)) {
    const near = shipsNear(state, ship, LONGEST_RANGE + 1);
    if (!isRestricted(activation)) offers.push(...attackOffers(state, ship, near, player));
    if (activation.stage !== 'swinging') offers.push(...grappleOffers(mover, near, player));
  }
  if (!mayStop) return offers;
  if (!activation.doneSoFar.includes('sail')) offers.push(...sailOffers(state, ship, player));
  if (state.links.length > 0) offers.push(...disengageOffers(mover, player));
  return offers;
}

/** One ship's activation: she is given orders until she ends it. */
export const activation = parts.with(
  procedure('activationStart', {
    ...BETWEEN_SHIPS,
    run(game, frame) {
      const { state } = game;
      const ship = shipOf(state, frame.ship);
      if (!isAfloat(ship)) return;
      const failedCheck = failsCommandCheck(game, ship);
      game.edit().activation = freshActivation(state, ship, failedCheck);
      if (ship.halfSpeed) editShip(game, ship.id).halfSpeed = false;
      setPoints(game);
      game.next({ kind: 'activation' });
    },
  }),
  decision('activation', {
    asks: ['sail'],
    takes: ORDER_TYPES,
    place: { before: ['ordersEnd'], once: true },
    validate(context, frame, report) {
      if (context.state.activation) checkUnderOrders(context, frame, report);
      else report([], 'must be the one activation under way');
    },
    ask(context) {
      const mover = moverOf(context);
      if (!isAfloat(mover.ship) || isBroughtUp(mover)) return null;
      const { side, id } = mover.ship;
      return { player: seatOf(context.state, side), kind: 'sail', params: { ship: id } };
    },
    offers: (context, _frame, player) => ordersFor(moverOf(context), player) as Order[],
    refuse: (context, _frame, order) => refusal(context.state, order, () => orderFault(moverOf(context), order)),
    answer(game, frame, order) {
      carryOut(game, moverOf(game), order);
      if (game.state.activation) game.next(frame);
    },
    otherwise(game, frame) {
      const mover = moverOf(game);
      if (!isAfloat(mover.ship)) {
        game.edit().activation = null;
        return;
      }
      bringUp(game, mover);
      game.next(frame);
    },
  }),
  invariant(({ state }, report) => {
    if (state.activation && !state.outcome && !nearestFrame(state, 'activation'))
      report(['activation'], 'is not on the agenda');
  }),
);
