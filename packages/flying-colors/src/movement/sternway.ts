// Sternway (3.6.9), and anchoring, which uses the same roll (3.6.19, 4.2).
import { must } from '@age-of-sail/core';
import { editShip, isDismasted, isHeld, isLinked } from '../fleet/ships.js';
import { check, quality } from '../rolls.js';
import { BROADSIDES, turnBy, turnTo } from '../sea/compass.js';
import { type Hull, isLarge, pivoted, shifted } from '../sea/hull.js';
import { attitudeOf } from '../sea/wind.js';
import type { Game, Move } from '../types.js';
import { berthWorth } from './look-ahead.js';
import { type Mover, record, setPoints, stop, watersAround } from './mover.js';
import { sail } from './place.js';
import { advance } from './sailing.js';
import { ANY_TURN } from './steps.js';
import { isClearOf, keepsOff, type Waters } from './waters.js';

const MOST_ANCHORS = 2;
const MOST_SWING = 3;

const watersFor = ({ state, ship, activation }: Mover): Waters => watersAround(state, ship, activation, 2);

const isFree = (waters: Waters, hull: Hull): boolean => waters.entry(hull) === 'sea' && isClearOf(waters.near, hull);

/** Whether she has masts and is free, but has no movement points. */
export const mayMakeSternway = ({ state, ship, activation }: Mover): boolean =>
  activation.allowance === 0 && !isDismasted(ship) && !isHeld(state, ship);

/** Rolls to see whether she must fall downwind. */
export function rollSternway(game: Game, { state, ship }: Mover, stage: 'sternway' | 'anchoring'): void {
  const rule = stage === 'sternway' ? '3.6.9' : '3.6.19';
  if (check(game, 'sternway', ship, [quality(state, ship, -1)], (total) => total > 4, rule)) record(game, 'mustFall');
  stop(game);
  game.edit('activation').stage = stage;
}

/** Whether she may stay and whether she may fall. A ship or land to leeward keeps her where she is. */
function falls({ state, ship, activation }: Mover, waters: Waters): boolean[] {
  const fallen = shifted(ship, state.windTowards);
  if (ship.aground || waters.entry(fallen) === 'barred' || !isClearOf(waters.near, fallen)) return [false];
  return activation.deeds.includes('mustFall') ? [true] : [false, true];
}

const afterFall = ({ state, ship }: Mover, fall: boolean): Hull => (fall ? shifted(ship, state.windTowards) : ship);

function afterSternway(mover: Mover, { fall, turn }: Move<'fallOff'>): Hull {
  const hull = afterFall(mover, fall);
  return turn ? pivoted(hull, 'stern', turnTo(hull.heading, turn)) : hull;
}

/** Keeps the endings that leave an out-of-command ship as far off as she must be. */
function bestBerths<Offer>(waters: Waters, offers: readonly Offer[], where: (offer: Offer) => Hull): Offer[] {
  const best = Math.max(...offers.map((offer) => berthWorth(waters, where(offer))));
  return offers.filter((offer) => berthWorth(waters, where(offer)) === best);
}

/** The ways to finish her sternway. She cannot turn into the wind or onto a ship. */
export function sternwayOffers(mover: Mover, player: string): Move[] {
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

/** What she may do with her anchor before she acts. */
export function anchorOffers(mover: Mover, player: string): Move[] {
  const { state, ship, activation } = mover;
  if (ship.struck) return [];
  if (ship.anchor) {
    const slip = { type: 'slipAnchor', player, ship: ship.id } as const;
    return swingOffers(mover, player).length > 0 ? [slip, { ...slip, type: 'declareSwing' }] : [slip];
  }
  const isSpent = state.options.anchoringLimits && ship.anchorsUsed >= MOST_ANCHORS;
  const isBusy = activation.deeds.includes('slipped') || (ship.captured && activation.failedCheck);
  if (!state.battle.special.anchoring || isSpent || isBusy || ship.fullSail || isHeld(state, ship)) return [];
  return [{ type: 'dropAnchor', player, ship: ship.id }];
}

/** The ways to finish anchoring. */
export function letGoOffers(mover: Mover, player: string): Move[] {
  const waters = watersFor(mover);
  const ends = isLarge(mover.ship) ? (['bow', 'stern'] as const) : (['bow'] as const);
  return bestBerths(waters, falls(mover, waters), (fall) => afterFall(mover, fall)).flatMap((fall) =>
    ends.map((end) => ({ type: 'letGo', player, ship: mover.ship.id, fall, end }) as const),
  );
}

/** Finishes anchoring. */
export function letGo(game: Game, mover: Mover, { ship: id, fall, end }: Move<'letGo'>): void {
  stop(game);
  if (fall) advance(game, watersFor(mover), afterFall(mover, true), 'sternway');
  const ship = editShip(game, id);
  if (ship.status !== 'afloat') return;
  ship.anchor = { end, swung: 0 };
  ship.anchorsUsed += 1;
  game.emit({ type: 'anchored', rule: '3.6.19', ship: id, end });
}

/** Slips the anchor, for half her movement: now or, if she is in irons, in her next activation. */
export function slipAnchor(game: Game, { state, ship: { id } }: Mover): void {
  const ship = editShip(game, id);
  ship.anchor = null;
  ship.halfSpeed = attitudeOf(ship.heading, state.windTowards) === 'inIrons';
  record(game, 'slipped', 'halved');
  game.emit({ type: 'slippedAnchor', rule: '3.6.19', ship: id });
  setPoints(game);
}

const swung = ({ ship }: Mover, hexsides: number): Hull =>
  pivoted(ship, must(ship.anchor).end, turnBy(ship.heading, hexsides));

/** The turns that she can make about her anchor: one hexside, or any under oars. */
export function swingOffers(mover: Mover, player: string): Move[] {
  const { state, ship } = mover;
  if (!ship.anchor || ship.aground || isLinked(state, ship.id) || isLinked(state, ship.tows ?? ship.id)) return [];
  const soFar = ship.anchor.swung;
  const waters = watersFor(mover);
  return (ship.counter.oars ? [-3, ...ANY_TURN] : [-1, 1])
    .filter((hexsides) => !state.options.anchoringLimits || Math.abs(soFar + hexsides) <= MOST_SWING)
    .filter((hexsides) => isFree(waters, swung(mover, hexsides)) && keepsOff(waters, swung(mover, hexsides)))
    .map((hexsides) => ({ type: 'swing', player, ship: ship.id, hexsides }));
}

/** Turns her about her anchor. */
export function swing(game: Game, mover: Mover, hexsides: number): void {
  const to = swung(mover, hexsides);
  const anchor = must(mover.ship.anchor);
  stop(game);
  editShip(game, mover.ship.id).anchor = { ...anchor, swung: anchor.swung + hexsides };
  sail(game, mover.ship.id, to, 'swing', 'sea');
}
