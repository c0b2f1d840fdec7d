import { isDismasted, isHeld } from '../fleet/ships.js';
import { check, quality } from '../rolls.js';
import { BROADSIDES, turnTo } from '../sea/compass.js';
import { type Hull, pivoted, shifted } from '../sea/hull.js';
import { attitudeOf } from '../sea/wind.js';
import type { Game, Move } from '../types.js';
import { berthWorth } from './look-ahead.js';
import { type Mover, record, stop, watersAround } from './mover.js';
import { advance } from './sailing.js';
import { isClearOf, type Waters } from './waters.js';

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
  mover.activation.deeds.includes('slipped') && mover.ship.halfSpeed && mayMakeSternway(mover);

/** Rolls to see whether she must fall downwind. */
export function rollSternway(game: Game, { state, ship }: Mover, stage: 'sternway' | 'anchoring'): void {
  const rule = stage === 'sternway' ? '3.6.9' : '3.6.19';
  if (check(game, 'sternway', ship, [quality(state, ship, -1)], (total) => total > 4, rule)) record(game, 'mustFall');
  stop(game);
  game.edit('activation').stage = stage;
}

/** Whether she may stay and whether she may fall. Whatever holds her, or a ship or land to leeward, keeps her where she is. */
export function falls({ state, ship, activation }: Mover, waters: Waters): boolean[] {
  const fallen = shifted(ship, state.windTowards);
  if (isHeld(state, ship) || waters.entry(fallen) === 'barred' || !isClearOf(waters.near, fallen)) return [false];
  return activation.deeds.includes('mustFall') ? [true] : [false, true];
}

/** Where she lies after falling one hex downwind, or not. */
export const afterFall = ({ state, ship }: Mover, fall: boolean): Hull =>
  fall ? shifted(ship, state.windTowards) : ship;

/** Where she lies at the end of her sternway. */
export function afterSternway(mover: Mover, { fall, turn }: Move<'fallOff'>): Hull {
  const hull = afterFall(mover, fall);
  return turn ? pivoted(hull, 'stern', turnTo(hull.heading, turn)) : hull;
}

/** Keeps the endings that leave an out-of-command ship as far off as she must be. */
export function bestBerths<Offer>(waters: Waters, offers: readonly Offer[], where: (offer: Offer) => Hull): Offer[] {
  const best = Math.max(...offers.map((offer) => berthWorth(waters, where(offer))));
  return offers.filter((offer) => berthWorth(waters, where(offer)) === best);
}

/** The ways to finish her sternway. She cannot turn into the wind or onto a ship. */
export function sternwayOffers(mover: Mover, player: string): Move<'fallOff'>[] {
  const waters = watersFor(mover);
  const offers = falls(mover, waters).flatMap((fall) =>
    [null, ...BROADSIDES].map((turn) => ({ type: 'fallOff', player, ship: mover.ship.id, fall, turn }) as const),
  );
  const possible = offers.filter((offer) => {
    const hull = afterSternway(mover, offer);
    return !offer.turn || (attitudeOf(hull.heading, waters.windTowards) !== 'inIrons' && isFree(waters, hull));
  });
  return bestBerths(waters, possible, (offer) => afterSternway(mover, offer));
}

/** Finishes her sternway. */
export function fallOff(game: Game, mover: Mover, action: Move<'fallOff'>): void {
  stop(game);
  advance(game, watersFor(mover), afterSternway(mover, action), 'sternway');
}
