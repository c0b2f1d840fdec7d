import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { type Broadside, broadsideSchema, type Heading, stepFrom, turnBy, turnTo } from '../../model/compass.js';
import type { Hull } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { isClearOf } from '../../model/ships.js';
import { attitudeOf } from '../../model/wind.js';
import type { Action, Code } from '../builders.js';
import type { Waters } from './waters.js';

const parts = defineRule({
  sections: ['3.6.4', '3.6.5', '3.6.7', '3.6.10', '3.6.3'],
  actions: {
    /** Moves one hex ahead. */
    ahead: { ship: shipId },
    /** Turns one hexside by swinging the stern. */
    wear: {
      rule: '3.6.5',
      ship: shipId,
      /** The side that she turns to. */
      to: broadsideSchema,
    },
    /** Slips one hex to leeward on a reach. */
    sideSlip: { rule: '3.6.7', ship: shipId },
    /** Spends a movement point without moving. */
    backSails: { rule: '3.6.10', ship: shipId },
    /** Rows one hex astern. */
    rowAstern: { rule: '3.6.3', ship: shipId },
    /** Turns in place under oars; positive is clockwise. */
    rowRound: {
      rule: '3.6.3',
      ship: shipId,
      /** How far she turns: positive is clockwise. */
      hexsides: wholeSchema(-3, 3),
    },
  },
  refusals: {
    /** The step costs more than she has left. */
    NOT_ENOUGH_POINTS: { rule: '3.6.2', ship: shipId },
    /** She has not moved far enough since she last turned. */
    TOO_SOON_TO_WEAR: { rule: '3.6.5', ship: shipId },
    /** The turn would put her in irons. */
    INTO_THE_WIND: { rule: '3.6.5', ship: shipId },
    /** She has backed in this hex already, or for half her movement. */
    CANNOT_BACK: { rule: '3.6.10', ship: shipId },
    /** She is not reaching under sail, or a ship lies to leeward. */
    CANNOT_SLIP: { rule: '3.6.7', ship: shipId },
    /** She has no oars, or has not taken to them. */
    CANNOT_ROW: { rule: '3.6.3' },
  },
});

/** A ship part of the way through her move. */
export type Way = Hull & Activation['way'];

/** One step. Each is an action without its seat and ship. */
export type Step =
  | { readonly type: 'ahead' | 'sideSlip' | 'backSails' | 'rowAstern' }
  | { readonly type: 'wear'; readonly to: Broadside }
  | { readonly type: 'rowRound'; readonly hexsides: number };

/** The movement points of a ship under oars (3.6.3). */
export const ROWING_POINTS = 2;

/** The most movement points that any pack, weather and cards can give a ship. */
export const MOST_POINTS = 15;

/** The turns in place that reach every other heading, in hexsides clockwise. */
export const ANY_TURN = [-2, -1, 1, 2, 3] as const;

const AHEAD_OR_WEAR: readonly Step[] = [
  { type: 'ahead' },
  { type: 'wear', to: 'port' },
  { type: 'wear', to: 'starboard' },
];

const UNDER_SAIL: readonly Step[] = [...AHEAD_OR_WEAR, { type: 'backSails' }, { type: 'sideSlip' }];

const UNDER_OARS: readonly Step[] = [
  ...AHEAD_OR_WEAR,
  { type: 'rowAstern' },
  ...ANY_TURN.map((hexsides) => ({ type: 'rowRound', hexsides }) as const),
];

/** The kinds of step that she might take. */
export const stepsIn = (waters: Waters): readonly Step[] => (waters.rowing ? UNDER_OARS : UNDER_SAIL);

/** A step as an action. It is written out, since a spread costs several times as much and every offer has a few. */
export function actionFor(step: Step, player: string, ship: string): Action {
  if (step.type === 'wear') return { type: 'wear', player, ship, to: step.to };
  if (step.type === 'rowRound') return { type: 'rowRound', player, ship, hexsides: step.hexsides };
  return { type: step.type, player, ship };
}

/** A ship's place together with what is left of her move. */
export const wayOf = ({ bow, heading, counter }: Hull | Ship, way: Activation['way']): Way => ({
  bow,
  heading,
  counter,
  left: way.left,
  backingLeft: way.backingLeft,
  sinceTurn: way.sinceTurn,
  turnedHere: way.turnedHere,
  backedHere: way.backedHere,
  course: way.course,
});

/** A move that is yet to begin. Half of it may be spent backing (3.6.10). */
export const freshWay = (points: number, course: Way['course']): Activation['way'] => ({
  left: points,
  backingLeft: points >> 1,
  sinceTurn: 0,
  turnedHere: false,
  backedHere: false,
  course,
});

/** Only a turn off a reach costs anything: 1 to run and 2 to beat, doubled under full sail (3.6.5). */
function wearCost({ windTowards, fullSail, rowing }: Waters, from: Heading, to: Heading): number {
  if (rowing || attitudeOf(from, windTowards) !== 'reaching') return 0;
  return (to === windTowards ? 1 : 2) * (fullSail ? 2 : 1);
}

/** Whether a rowing ship has yet to spend a point. Only there does a turn cost her anything (3.6.3). */
const isInFirstHex = (way: Way): boolean => way.left === ROWING_POINTS;

function costOf(waters: Waters, way: Way, step: Step): number {
  if (step.type === 'rowRound') return isInFirstHex(way) ? ROWING_POINTS : 0;
  if (step.type === 'wear') return wearCost(waters, way.heading, turnTo(way.heading, step.to));
  return step.type === 'ahead' || step.type === 'backSails' ? 1 : 2;
}

/** Whether her course lets her turn to a side (4.8.2 f). */
export const mayTurn = (course: Way['course'], to: Broadside): boolean => course === null || course === to;

/** A ship whose whole move is 1 point may spend it on turning from a reach to a run, where she lies (3.6.5). */
const isOnlyMove = (waters: Waters, way: Way, step: Step): boolean =>
  way.left === 1 && waters.wearAfter === 1 && costOf(waters, way, step) > 0;

function ruleFault(waters: Waters, way: Way, step: Step): Code | null {
  switch (step.type) {
    case 'wear':
      if (way.turnedHere || (way.sinceTurn < waters.wearAfter && !isOnlyMove(waters, way, step)))
        return 'TOO_SOON_TO_WEAR';
      if (!waters.rowing && attitudeOf(turnTo(way.heading, step.to), waters.windTowards) === 'inIrons') {
        return 'INTO_THE_WIND';
      }
      return mayTurn(way.course, step.to) ? null : 'OFF_COURSE';
    case 'backSails':
      return waters.rowing || way.backedHere || way.backingLeft === 0 ? 'CANNOT_BACK' : null;
    case 'sideSlip':
      return waters.rowing || attitudeOf(way.heading, waters.windTowards) !== 'reaching' ? 'CANNOT_SLIP' : null;
    case 'rowAstern':
      return waters.rowing ? null : 'CANNOT_ROW';
    case 'rowRound': {
      if (!waters.rowing) return 'CANNOT_ROW';
      if (!isInFirstHex(way)) {
        // Under way it takes the place of a wear, which is still the order for one hexside.
        if (way.turnedHere || way.sinceTurn < waters.wearAfter) return 'TOO_SOON_TO_WEAR';
        if (Math.abs(step.hexsides) === 1) return 'NOT_ENOUGH_POINTS';
      }
      const isEitherWay = step.hexsides === 3 && way.course !== 'ahead';
      return isEitherWay || mayTurn(way.course, step.hexsides < 0 ? 'port' : 'starboard') ? null : 'OFF_COURSE';
    }
    case 'ahead':
      return null;
  }
}

function wayAfter(waters: Waters, way: Way, step: Step, cost: number): Way {
  const next: { -readonly [Key in keyof Way]: Way[Key] } = wayOf(way, way);
  next.left -= cost;
  if (step.type === 'wear' || step.type === 'rowRound') {
    // 3.6.5: the bow keeps its hex and the stern swings.
    next.heading = step.type === 'wear' ? turnTo(way.heading, step.to) : turnBy(way.heading, step.hexsides);
    next.sinceTurn = 0;
    next.turnedHere = true;
    next.course = null;
    return next;
  }
  next.sinceTurn += cost;
  next.backedHere = step.type === 'backSails';
  if (next.backedHere) next.backingLeft -= 1;
  else {
    const direction = step.type === 'sideSlip' ? waters.windTowards : way.heading;
    next.bow = stepFrom(way.bow, direction, step.type === 'rowAstern' ? -1 : 1);
    next.turnedHere = false;
  }
  return next;
}

/** Where a step leaves her, or why she cannot take it. */
export function tryStep(waters: Waters, way: Way, step: Step): Way | Code {
  const bar = ruleFault(waters, way, step);
  if (bar) return bar;
  const cost = costOf(waters, way, step);
  if (cost > way.left) return 'NOT_ENOUGH_POINTS';
  const next = wayAfter(waters, way, step, cost);
  if (step.type === 'sideSlip' && !isClearOf(waters.near, next)) return 'CANNOT_SLIP';
  return waters.confined && step.type !== 'backSails' && waters.entry(next) === 'barred' ? 'NO_SEA_ROOM' : next;
}

/** A number that tells apart the ways that one move can reach. */
export const wayKey = (way: Way): number =>
  ((((((way.bow.q & 63) * 64 + (way.bow.r & 63)) * 8 + way.heading) * 16 + way.left) * 8 + way.backingLeft) * 6 +
    Math.min(way.sinceTurn, 5)) *
    8 +
  (way.turnedHere ? 4 : 0) +
  (way.backedHere ? 2 : 0) +
  (way.course ? 1 : 0);

/** The single steps of a move, as pure functions, so that the engine and the computer captain can look ahead. */
export const steps = parts.with();
