import { clamp, defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { endSchema, turnBy } from '../../model/compass.js';
import { type Hull, isLarge, pivoted } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import { MOST_COUNTED } from '../../model/pieces.js';
import { isBattery, isLinked, isStranded } from '../../model/ships.js';
import { attitudeOf } from '../../model/wind.js';
import { editShip } from '../basics/ships.js';
import type { Action, Game } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { moveShip } from '../sea/placing.js';
import { endMove, type Mover, setPoints } from './mover.js';
import { advance } from './sailing.js';
import { ANY_TURN } from './steps.js';
import { afterFall, bestBerths, fallChoices, isFree, watersFor } from './sternway.js';

const parts = defineRule({
  sections: ['3.6.19', '4.2'],
  options: {
    /** A ship has two anchors, and swings at most three hexsides either way. */
    anchoringLimits: { rule: '4.2' },
  },
  actions: {
    /** Rolls to anchor, in place of moving. */
    dropAnchor: { ship: shipId },
    /** Finishes anchoring: whether she falls downwind first, and by which end she rides. */
    letGo: {
      ship: shipId,
      /** Whether she first falls one hex downwind. */
      fall: z.boolean(),
      /** The end by which she rides. */
      end: endSchema,
    },
    /** Slips the anchor. */
    slipAnchor: { ship: shipId },
    /** Declares that she will turn at anchor, which weakens her fire. */
    declareSwing: { ship: shipId },
    /** Turns at anchor; positive is clockwise. */
    swing: {
      ship: shipId,
      /** How far she turns: positive is clockwise. */
      hexsides: wholeSchema(-3, 3),
    },
  },
  events: {
    /** A ship anchored. */
    anchored: {
      ship: shipId,
      /** The end by which she rides. */
      end: endSchema,
    },
    /** A ship slipped her anchor. */
    slippedAnchor: { ship: shipId },
  },
  refusals: {
    /** The scenario, her sails or her anchors do not allow it. */
    CANNOT_ANCHOR: { ship: shipId },
  },
});

const MOST_ANCHORS = 2;
const MOST_SWING = 3;

/** What she may do with her anchor before she acts. */
export function anchorOffers(mover: Mover, player: string): Action[] {
  const { state, ship, activation } = mover;
  if (ship.struck) return [];
  if (ship.anchor) {
    const slip = { type: 'slipAnchor', player, ship: ship.id } as const;
    return swingOffers(mover, player).length > 0 ? [slip, { ...slip, type: 'declareSwing' }] : [slip];
  }
  const isSpent = state.options.anchoringLimits && ship.anchorsUsed >= MOST_ANCHORS;
  const isBusy = activation.doneSoFar.includes('slipped') || (ship.captured && activation.failedCheck);
  if (!state.battle.special.anchoring || isSpent || isBusy || ship.fullSail || ship.towedBy || isBattery(ship))
    return [];
  return [{ type: 'dropAnchor', player, ship: ship.id }];
}

/** The ways to finish anchoring. */
export function letGoOffers(mover: Mover, player: string): Action<'letGo'>[] {
  const waters = watersFor(mover);
  const ends = isLarge(mover.ship) ? (['bow', 'stern'] as const) : (['bow'] as const);
  return bestBerths(waters, fallChoices(mover, waters), (fall) => afterFall(mover, fall)).flatMap((fall) =>
    ends.map((end) => ({ type: 'letGo', player, ship: mover.ship.id, fall, end }) as const),
  );
}

/** Finishes anchoring. */
export function letGo(game: Game, mover: Mover, { ship: id, fall, end }: Action<'letGo'>): void {
  endMove(game);
  if (fall) advance(game, watersFor(mover), afterFall(mover, true), 'sternway');
  const ship = editShip(game, id);
  if (ship.status !== 'afloat') return;
  ship.anchor = { end, swung: 0 };
  ship.anchorsUsed = Math.min(MOST_COUNTED, ship.anchorsUsed + 1);
  game.emit({ type: 'anchored', rule: '3.6.19', ship: id, end });
}

/** Slips the anchor, for half her movement: now or, if she is in irons, in her next activation. */
export function slipAnchor(game: Game, { state, ship: { id } }: Mover): void {
  const ship = editShip(game, id);
  ship.anchor = null;
  ship.halfSpeed = attitudeOf(ship.heading, state.windTowards) === 'inIrons';
  noteDone(game, 'slipped', 'halved');
  game.emit({ type: 'slippedAnchor', rule: '3.6.19', ship: id });
  setPoints(game);
}

/** Where she lies after a turn about her anchor. */
export const swung = ({ ship }: Mover, hexsides: number): Hull =>
  pivoted(ship, must(ship.anchor).end, turnBy(ship.heading, hexsides));

/** The turns that she can make about her anchor: one hexside, or any under oars. */
export function swingOffers(mover: Mover, player: string): Action<'swing'>[] {
  const { state, ship } = mover;
  if (!ship.anchor || isStranded(state, ship) || isLinked(state, ship.id) || isLinked(state, ship.tows ?? ship.id))
    return [];
  const soFar = ship.anchor.swung;
  const waters = watersFor(mover);
  const possible = (ship.counter.oars ? [-3, ...ANY_TURN] : [-1, 1])
    .filter((hexsides) => !state.options.anchoringLimits || Math.abs(soFar + hexsides) <= MOST_SWING)
    .filter((hexsides) => isFree(waters, swung(mover, hexsides)));
  return bestBerths(waters, possible, (hexsides) => swung(mover, hexsides)).map((hexsides) => ({
    type: 'swing',
    player,
    ship: ship.id,
    hexsides,
  }));
}

/** Turns her about her anchor. */
export function swing(game: Game, mover: Mover, hexsides: number): void {
  const to = swung(mover, hexsides);
  const anchor = must(mover.ship.anchor);
  endMove(game);
  editShip(game, mover.ship.id).anchor = {
    ...anchor,
    swung: clamp(anchor.swung + hexsides, -MOST_COUNTED, MOST_COUNTED),
  };
  moveShip(game, mover.ship.id, to, 'swing', 'sea');
}

/** Dropping, slipping and swinging at an anchor. */
export const anchors = parts.with();
