import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { BROADSIDES, broadsideSchema, turnTo } from '../../model/compass.js';
import { type Hull, pivoted, shifted } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import { isClearOf, isDismasted, isHeld } from '../../model/ships.js';
import { attitudeOf } from '../../model/wind.js';
import { check } from '../basics/dice.js';
import { commandQuality } from '../basics/sides.js';
import type { Action, Game } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { berthWorth } from './look-ahead.js';
import { endMove, type Mover, watersAround } from './mover.js';
import { advance } from './sailing.js';
import type { Waters } from './waters.js';

const parts = defineRule({
  sections: ['3.6.9'],
  actions: {
    /** Rolls for sternway. */
    makeSternway: { ship: shipId },
    /** Finishes the sternway: whether she falls downwind, and how she turns. */
    fallOff: {
      ship: shipId,
      /** Whether she falls one hex downwind. */
      fall: z.boolean(),
      /** The side to which she then turns, if she does. */
      turn: broadsideSchema.nullable(),
    },
  },
  refusals: {
    /** She cannot make sternway, or not in that way. */
    NO_STERNWAY: {},
  },
  rolls: {
    /** Whether she must fall downwind, in sternway or as she anchors. */
    sternway: { ship: shipId },
  },
});

/** The waters within reach of a fall and a turn. */
export const watersFor = ({ state, ship, activation }: Mover): Waters => watersAround(state, ship, activation, 2);

/** Whether a position is on the map and clear of ships and land. */
export const isFree = (waters: Waters, hull: Hull): boolean =>
  waters.entry(hull) === 'sea' && isClearOf(waters.near, hull);

/** Whether she has masts and is free, but has no movement points. */
export const mayMakeSternway = ({ state, ship, activation }: Mover): boolean =>
  activation.allowance === 0 && !isDismasted(ship) && !isHeld(state, ship);

/** Whether she has slipped her anchor in irons, and so has no choice but sternway (3.6.19). */
export const mustMakeSternway = (mover: Mover): boolean =>
  mover.activation.doneSoFar.includes('slipped') && mover.ship.halfSpeed && mayMakeSternway(mover);

/** Rolls to see whether she must fall downwind. */
export function rollSternway(game: Game, { state, ship }: Mover, stage: 'sternway' | 'anchoring'): void {
  const rule = stage === 'sternway' ? '3.6.9' : '3.6.19';
  if (check(game, ship, { id: 'sternway', rule, modifiers: [commandQuality(state, ship, -1)], atLeast: 5 }))
    noteDone(game, 'mustFall');
  endMove(game);
  game.edit('activation').stage = stage;
}

/** Whether she may stay and whether she may fall. Whatever holds her, or a ship or land to leeward, keeps her where she is. */
export function fallChoices({ state, ship, activation }: Mover, waters: Waters): boolean[] {
  const fallen = shifted(ship, state.windTowards);
  if (isHeld(state, ship) || waters.entry(fallen) === 'barred' || !isClearOf(waters.near, fallen)) return [false];
  return activation.doneSoFar.includes('mustFall') ? [true] : [false, true];
}

/** Where she lies after falling one hex downwind, or not. */
export const afterFall = ({ state, ship }: Mover, fall: boolean): Hull =>
  fall ? shifted(ship, state.windTowards) : ship;

/** Where she lies at the end of her sternway. */
export function afterSternway(mover: Mover, { fall, turn }: Action<'fallOff'>): Hull {
  const hull = afterFall(mover, fall);
  return turn ? pivoted(hull, 'stern', turnTo(hull.heading, turn)) : hull;
}

/** Keeps the endings that leave an out-of-command ship as far off as she must be. */
export function bestBerths<Offer>(waters: Waters, offers: readonly Offer[], where: (offer: Offer) => Hull): Offer[] {
  const best = Math.max(...offers.map((offer) => berthWorth(waters, where(offer))));
  return offers.filter((offer) => berthWorth(waters, where(offer)) === best);
}

/** The ways to finish her sternway. She cannot turn into the wind or onto a ship. */
export function sternwayOffers(mover: Mover, player: string): Action<'fallOff'>[] {
  const waters = watersFor(mover);
  const offers = fallChoices(mover, waters).flatMap((fall) =>
    [null, ...BROADSIDES].map((turn) => ({ type: 'fallOff', player, ship: mover.ship.id, fall, turn }) as const),
  );
  const possible = offers.filter((offer) => {
    const hull = afterSternway(mover, offer);
    return !offer.turn || (attitudeOf(hull.heading, waters.windTowards) !== 'inIrons' && isFree(waters, hull));
  });
  return bestBerths(waters, possible, (offer) => afterSternway(mover, offer));
}

/** Finishes her sternway. */
export function fallOff(game: Game, mover: Mover, action: Action<'fallOff'>): void {
  endMove(game);
  advance(game, watersFor(mover), afterSternway(mover, action), 'sternway');
}

/** A ship with no movement points may fall downwind, and turn. */
export const sternway = parts.with();
