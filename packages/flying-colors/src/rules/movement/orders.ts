import { defineRule, sameJson } from '@age-of-sail/core/authoring';
import { openWindow } from '../basics/card-moments.js';
import { editShip } from '../basics/ships.js';
import type { Action, Code, Game } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { isRestricted } from '../command/out-of-command.js';
import { beginTransfer } from '../damage/transfers.js';
import { declareShot } from '../gunnery/defensive-fire.js';
import { shotFault, timingFault } from '../gunnery/targets.js';
import { changeSail } from '../sea/full-sail.js';
import { letGo, slipAnchor, swing } from './anchors.js';
import { beginGrapple } from './grappling.js';
import { disengage } from './links.js';
import { stepFault } from './look-ahead.js';
import { changeCourse, steer } from './maneuvers.js';
import { canMove, endMove, type Mover, setPoints, watersAround } from './mover.js';
import { mustKeepAway, openingOffers, openingsFor } from './openings.js';
import { takeStep } from './sailing.js';
import { wayOf } from './steps.js';
import { fallOff, mustMakeSternway, rollSternway } from './sternway.js';
import { beginTack } from './tacking.js';

const parts = defineRule({
  sections: ['3.6'],
});

/** The types of action that the active ship takes. */
export const ORDER_TYPES = [
  'ahead',
  'wear',
  'sideSlip',
  'backSails',
  'rowAstern',
  'rowRound',
  'tack',
  'completeTack',
  'takeSpeedBonus',
  'takeToOars',
  'adjustSpeed',
  'steer',
  'changeCourse',
  'setFullSail',
  'takeInSail',
  'makeSternway',
  'fallOff',
  'dropAnchor',
  'letGo',
  'slipAnchor',
  'declareSwing',
  'swing',
  'fire',
  'grapple',
  'disengage',
  'transferCommander',
  'endActivation',
] as const;

/** An order to the active ship. */
export type Order = Action<(typeof ORDER_TYPES)[number]>;

function trimSail(game: Game, { activation }: Mover, { type, ship }: Action<'setFullSail' | 'takeInSail'>): void {
  noteDone(game, 'sail');
  if (activation.stage !== 'done') endMove(game);
  changeSail(game, ship, type === 'setFullSail');
}

function takeHelm(game: Game, _mover: Mover, { type, course }: Action<'steer' | 'changeCourse'>): void {
  noteDone(game, 'helm');
  (type === 'steer' ? steer : changeCourse)(game, course);
}

const ORDERS: { readonly [Type in Order['type']]: (game: Game, mover: Mover, order: Action<Type>) => void } = {
  ahead: takeStep,
  wear: takeStep,
  sideSlip: takeStep,
  backSails: takeStep,
  rowAstern: takeStep,
  rowRound: takeStep,
  steer: takeHelm,
  changeCourse: takeHelm,
  setFullSail: trimSail,
  takeInSail: trimSail,
  tack: beginTack,
  fallOff,
  letGo,
  slipAnchor,
  completeTack(game, { ship }) {
    openWindow(game, 'tack', [ship.id]);
    game.next({ kind: 'tackRoll' });
  },
  takeSpeedBonus(game) {
    noteDone(game, 'speedBonus');
    setPoints(game);
  },
  takeToOars(game, { ship }) {
    noteDone(game, 'oars');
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
    noteDone(game, 'swing');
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

/** Carries out an order. */
export function carryOut(game: Game, mover: Mover, order: Order): void {
  ORDERS[order.type](game, mover, order as never);
}

const CONDITIONS = {
  tack: 'CANNOT_TACK',
  completeTack: 'CANNOT_TACK',
  takeSpeedBonus: 'NO_SPEED_CHANGE',
  adjustSpeed: 'NO_SPEED_CHANGE',
  takeToOars: 'CANNOT_ROW',
  steer: 'OFF_COURSE',
  changeCourse: 'OFF_COURSE',
  setFullSail: 'CANNOT_CHANGE_SAIL',
  takeInSail: 'CANNOT_CHANGE_SAIL',
  makeSternway: 'NO_STERNWAY',
  fallOff: 'NO_STERNWAY',
  dropAnchor: 'CANNOT_ANCHOR',
  letGo: 'CANNOT_ANCHOR',
  slipAnchor: 'CANNOT_ANCHOR',
  declareSwing: 'CANNOT_ANCHOR',
  swing: 'CANNOT_ANCHOR',
  grapple: 'CANNOT_GRAPPLE',
  disengage: 'CANNOT_DISENGAGE',
  transferCommander: 'CANNOT_TRANSFER',
  endActivation: 'POINTS_LEFT',
} as const;

/** The code for an order that was not offered, and whose ids are good. */
export function orderFault(mover: Mover, order: Order): Code | null {
  const { state, ship, activation } = mover;
  if (order.ship !== ship.id) return 'NOT_ACTIVE_SHIP';
  if (ship.struck && order.type !== 'transferCommander') return 'OUT_OF_ACTION';
  if (openingOffers(mover, order.player).some((offer) => sameJson(offer, order))) {
    return mustKeepAway(mover) ? 'MUST_KEEP_AWAY' : 'WOULD_COLLIDE';
  }
  if (order.type === 'endActivation' && !mustMakeSternway(mover) && !openingsFor(mover, order.player).mayForgo)
    return 'MUST_KEEP_AWAY';
  switch (order.type) {
    case 'fire':
      return shotFault(state, order) ?? (isRestricted(activation) ? 'FAILED_COMMAND_CHECK' : timingFault(activation));
    case 'ahead':
    case 'wear':
    case 'sideSlip':
    case 'backSails':
    case 'rowAstern':
    case 'rowRound':
      if (!canMove(state, ship, activation) || (activation.stage !== 'ready' && activation.stage !== 'sailing')) {
        return 'CANNOT_MOVE';
      }
      if (activation.helm) return 'CHOOSE_COURSE';
      return stepFault(watersAround(state, ship, activation), wayOf(ship, activation.way), order);
    default:
      return CONDITIONS[order.type];
  }
}

/** What each order to the active ship does, and why one is refused. */
export const orders = parts.with();
