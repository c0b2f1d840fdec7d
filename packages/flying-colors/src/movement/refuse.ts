// Why an order to the active ship was not offered.
import { sameJson } from '@age-of-sail/core/authoring';
import { isRestricted } from '../command/check.js';
import { shotBar, timingBar } from '../gunnery/targets.js';
import type { Code } from '../refusals.js';
import { stepBar } from './look-ahead.js';
import { canMove, type Mover, watersAround } from './mover.js';
import { mustKeepAway, openingOffers, openingsFor } from './openings.js';
import type { Order } from './orders.js';
import { wayOf } from './steps.js';
import { mustMakeSternway } from './sternway.js';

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
export function orderBar(mover: Mover, order: Order): Code | null {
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
      return shotBar(state, order) ?? (isRestricted(activation) ? 'FAILED_COMMAND_CHECK' : timingBar(activation));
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
      return stepBar(watersAround(state, ship, activation), wayOf(ship, activation.way), order);
    default:
      return CONDITIONS[order.type];
  }
}
