import { failsCommandCheck } from '../command/check.js';
import { transferOffers } from '../damage/commanders.js';
import { editShip, isAfloat, isEnemyShip, isLinked, shipOf, shipsNear } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { LONGEST_RANGE } from '../gunnery/bearing.js';
import { attackBar, attackOffers } from '../gunnery/targets.js';
import { refusal } from '../refusals.js';
import { decision, type Move, procedure } from '../types.js';
import { anchorOffers, letGoOffers, swingOffers } from './anchors.js';
import { grappleOffers } from './grapple.js';
import { disengageOffers } from './links.js';
import { choicesFrom } from './look-ahead.js';
import { isFresh, type Mover, moverOf, setPoints, watersAround } from './mover.js';
import { carryOut, ORDER_TYPES, type Order } from './orders.js';
import { helmOffers, sailOffers, speedOffers } from './preparations.js';
import { orderBar } from './refuse.js';
import { bringUp, isBroughtUp } from './sailing.js';
import { actionFor, freshWay, wayOf } from './steps.js';
import { mayMakeSternway, sternwayOffers } from './sternway.js';
import { mayTack } from './tack.js';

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
    grappling: null,
    held: [],
  };
  if (ship.halfSpeed) editShip(game, ship.id).halfSpeed = false;
  setPoints(game);
  game.next({ kind: 'activation' });
});

/** Adds her ways to move on, and returns whether she may finish where she is. */
function addMoves(offers: Move[], mover: Mover, player: string): boolean {
  const { state, ship, activation } = mover;
  const { stage, allowance, helm, way, deeds } = activation;
  if (stage === 'stopped' || stage === 'done') return true;
  if (stage === 'tacking') offers.push({ type: 'completeTack', player, ship: ship.id });
  else if (stage === 'sternway') offers.push(...sternwayOffers(mover, player));
  else if (stage === 'anchoring') offers.push(...letGoOffers(mover, player));
  else if (stage === 'swinging') offers.push(...swingOffers(mover, player));
  else if (stage === 'ready' && allowance === 0) {
    if (!mayMakeSternway(mover)) return true;
    offers.push({ type: 'makeSternway', player, ship: ship.id });
    // 3.6.19: a ship that slips her anchor in irons must make sternway.
    return !(deeds.includes('slipped') && ship.halfSpeed);
  } else if (helm) offers.push(...helmOffers(mover, player));
  else {
    const { steps, mayStop } = choicesFrom(watersAround(state, ship, activation), wayOf(ship, way));
    for (const step of steps) offers.push(actionFor(step, player, ship.id));
    if (stage === 'ready' && mayTack(mover)) offers.push({ type: 'tack', player, ship: ship.id });
    return mayStop;
  }
  return false;
}

function ordersFor(mover: Mover, player: string): Move[] {
  const { state, ship, activation } = mover;
  const end = { type: 'endActivation', player, ship: ship.id } as const;
  if (ship.struck) return [end, ...transferOffers(mover, player)];
  const offers: Move[] = [];
  const mayStop = addMoves(offers, mover, player);
  // Land or the map's edge can leave a ship that has points no way to spend one.
  const isStuck = offers.length === 0;
  if (mayStop) offers.push(end);
  if (isFresh(activation)) {
    offers.push(...speedOffers(mover, player), ...anchorOffers(mover, player), ...transferOffers(mover, player));
  }
  if (!attackBar(activation, isStuck)) {
    const near = shipsNear(state, ship, LONGEST_RANGE + 1);
    offers.push(...attackOffers(state, ship, near, player));
    if (activation.stage !== 'swinging') offers.push(...grappleOffers(mover, near, player));
  }
  if (!mayStop) return offers;
  if (!activation.deeds.includes('sail') && !activation.deeds.includes('slipped'))
    offers.push(...sailOffers(ship, player));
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
