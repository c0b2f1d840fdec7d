// What each order to the active ship does.
import { openWindow } from '../cards/effects.js';
import { beginTransfer } from '../damage/commanders.js';
import { editShip } from '../fleet/ships.js';
import { declareShot } from '../gunnery/declare.js';
import type { Game, Move } from '../types.js';
import { letGo, slipAnchor, swing } from './anchors.js';
import { beginGrapple } from './grapple.js';
import { disengage } from './links.js';
import { type Mover, record, setPoints, stop } from './mover.js';
import { changeCourse, changeSail, steer } from './preparations.js';
import { takeStep } from './sailing.js';
import { fallOff, rollSternway } from './sternway.js';
import { beginTack } from './tack.js';

/** The types of action that the active ship takes. */
export const ORDER_TYPES = [
  ...(['ahead', 'wear', 'sideSlip', 'backSails', 'rowAstern', 'rowRound', 'tack', 'completeTack'] as const),
  ...(['takeSpeedBonus', 'takeToOars', 'adjustSpeed', 'steer', 'changeCourse', 'setFullSail', 'takeInSail'] as const),
  ...(['makeSternway', 'fallOff', 'dropAnchor', 'letGo', 'slipAnchor', 'declareSwing', 'swing'] as const),
  ...(['fire', 'grapple', 'disengage', 'transferCommander', 'endActivation'] as const),
];

/** An order to the active ship. */
export type Order = Move<(typeof ORDER_TYPES)[number]>;

function trimSail(game: Game, { activation }: Mover, { type, ship }: Move<'setFullSail' | 'takeInSail'>): void {
  record(game, 'sail');
  if (activation.stage !== 'done') stop(game);
  changeSail(game, ship, type === 'setFullSail');
}

function takeHelm(game: Game, _mover: Mover, { type, course }: Move<'steer' | 'changeCourse'>): void {
  record(game, 'helm');
  (type === 'steer' ? steer : changeCourse)(game, course);
}

/** Carries out an order. */
export function carryOut(game: Game, mover: Mover, order: Order): void {
  ORDERS[order.type](game, mover, order as never);
}

const ORDERS: { readonly [Type in Order['type']]: (game: Game, mover: Mover, order: Move<Type>) => void } = {
  ...{
    ahead: takeStep,
    wear: takeStep,
    sideSlip: takeStep,
    backSails: takeStep,
    rowAstern: takeStep,
    rowRound: takeStep,
  },
  ...{ steer: takeHelm, changeCourse: takeHelm, setFullSail: trimSail, takeInSail: trimSail },
  ...{ tack: beginTack, fallOff, letGo, slipAnchor },
  completeTack(game, { ship }) {
    openWindow(game, 'tack', [ship.id]);
    game.next({ kind: 'tackRoll' });
  },
  takeSpeedBonus(game) {
    record(game, 'speedBonus');
    setPoints(game);
  },
  takeToOars(game, { ship }) {
    record(game, 'oars');
    editShip(game, ship.id).marks = [...new Set([...ship.marks, 'rowed' as const])];
    setPoints(game);
  },
  adjustSpeed(game, _mover, { by }) {
    game.edit('activation').speedChange = by;
    setPoints(game);
  },
  makeSternway: (game, mover) => rollSternway(game, mover, 'sternway'),
  dropAnchor: (game, mover) => rollSternway(game, mover, 'anchoring'),
  declareSwing(game) {
    game.edit('activation').stage = 'swinging';
    record(game, 'swing');
  },
  swing: (game, mover, { hexsides }) => swing(game, mover, hexsides),
  fire: (game, _mover, shot) => declareShot(game, shot),
  grapple: (game, _mover, { target }) => beginGrapple(game, target),
  disengage: (game, mover, { other }) => disengage(game, mover, other),
  transferCommander: (game, _mover, order) => beginTransfer(game, order),
  endActivation(game) {
    game.edit().activation = null;
  },
};
