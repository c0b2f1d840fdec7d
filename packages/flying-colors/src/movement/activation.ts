import { failsCommandCheck, isRestricted } from '../command/check.js';
import { transferOffers } from '../damage/commanders.js';
import { editShip, isAfloat, isEnemyShip, isLinked, shipOf, shipsNear } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { LONGEST_RANGE } from '../gunnery/bearing.js';
import { attackOffers, timingBar } from '../gunnery/targets.js';
import { refusal } from '../refusals.js';
import { decision, type Move, procedure } from '../types.js';
import { letGoOffers, swingOffers } from './anchors.js';
import { grappleOffers } from './grapple.js';
import { disengageOffers } from './links.js';
import { choicesFrom } from './look-ahead.js';
import { canMove, isFresh, type Mover, moverOf, setPoints, watersAround } from './mover.js';
import { openingsFor } from './openings.js';
import { carryOut, ORDER_TYPES, type Order } from './orders.js';
import { sailOffers } from './preparations.js';
import { orderBar } from './refuse.js';
import { bringUp, isBroughtUp } from './sailing.js';
import { actionFor, freshWay, wayOf } from './steps.js';
import { sternwayOffers } from './sternway.js';

/** Makes her command check and works out her movement. */
export const activationStart = procedure('activationStart', (game, frame) => {
  const { state } = game;
  const ship = shipOf(state, frame.ship);
  if (!isAfloat(ship)) return;
  const failedCheck = failsCommandCheck(game, ship);
  game.edit().activation = {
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
    deeds: ship.halfSpeed ? ['halved'] : [],
    transfers: [],
    lastClear: { bow: ship.bow, heading: ship.heading },
    entered: null,
    crossings: [],
    raked: [],
    balked: [],
    calledOff: [],
    grappling: null,
    held: [],
  };
  if (ship.halfSpeed) editShip(game, ship.id).halfSpeed = false;
  setPoints(game);
  game.next({ kind: 'activation' });
});

/** The orders that carry on a move which is in two parts. */
function secondParts(mover: Mover, player: string): Move[] | null {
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
function addMoves(offers: Move[], mover: Mover, player: string): boolean {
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

const isWayOn = ({ type }: Move): boolean => type === 'tack' || type === 'makeSternway' || type === 'steer';

function ordersFor(mover: Mover, player: string): Move[] {
  const { state, ship, activation } = mover;
  const end = { type: 'endActivation', player, ship: ship.id } as const;
  if (ship.struck) return [end, ...transferOffers(mover, player)];
  const offers: Move[] = [];
  const { orders, mayForgo } = openingsFor(mover, player);
  const mayStop = mayForgo && addMoves(offers, mover, player);
  for (const order of orders) if (isWayOn(order)) offers.push(order);
  // 3.7.1: she cannot move if she is held or adrift, or if land leaves her no way to spend a point.
  const isStuck = mayForgo && offers.length === 0;
  if (mayStop) offers.push(end);
  for (const order of orders) if (!isWayOn(order)) offers.push(order);
  if (isFresh(activation)) offers.push(...transferOffers(mover, player));
  if (!timingBar(activation, isStuck)) {
    const near = shipsNear(state, ship, LONGEST_RANGE + 1);
    if (!isRestricted(activation)) offers.push(...attackOffers(state, ship, near, player));
    if (activation.stage !== 'swinging') offers.push(...grappleOffers(mover, near, player));
  }
  if (!mayStop) return offers;
  if (!activation.deeds.includes('sail')) offers.push(...sailOffers(state, ship, player));
  if (state.links.length > 0) offers.push(...disengageOffers(mover, player));
  return offers;
}

/** The active ship's next order. */
export const activation = decision('activation', {
  takes: ORDER_TYPES,
  ask(context) {
    const mover = moverOf(context);
    if (!isAfloat(mover.ship) || isBroughtUp(mover)) return null;
    const { side, name } = mover.ship;
    return { player: seatOf(context.state, side), kind: 'sail', rule: '3.6', prompt: `Give ${name} her next order.` };
  },
  offers: (context, _frame, player) => ordersFor(moverOf(context), player) as Order[],
  refuse: (context, _frame, order) => refusal(context.state, order, () => orderBar(moverOf(context), order)),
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
});
