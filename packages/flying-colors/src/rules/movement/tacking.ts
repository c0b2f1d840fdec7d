import { type BareModifier, defineRule, must, rollOn, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasEffect } from '../../model/card-events.js';
import { sideTowards, turnBy, turnTo } from '../../model/compass.js';
import { type Hull, pivoted } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import { gapToEnemy } from '../../model/ships.js';
import { attitudeOf } from '../../model/wind.js';
import { endEffects } from '../basics/card-moments.js';
import { commandQuality } from '../basics/sides.js';
import { type Game, modifier, procedure, when } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { cardEffectsOn } from '../command/out-of-command.js';
import { entryFor } from '../sea/map-edge.js';
import { canMove, endMove, type Mover, moverOf, watersAround } from './mover.js';
import { advance } from './sailing.js';
import { freshWay, mayTurn } from './steps.js';

const parts = defineRule({
  sections: ['3.6.6'],
  frames: {
    /** The second half: she comes round with the table's movement, or stays in irons. */
    tackRoll: {},
  },
  actions: {
    /** Turns the bow into the wind to begin a tack. */
    tack: { ship: shipId },
    /** Rolls to see whether she comes round. */
    completeTack: { ship: shipId },
  },
  events: {
    /** A tack was rolled. */
    tacked: {
      ship: shipId,
      roll: rollSchema,
      /** Her movement points on the new tack, or `null` if she is in irons. */
      points: z.int().nullable(),
    },
  },
  refusals: {
    /** She is not beating under sail, has begun to move, or has no room. */
    CANNOT_TACK: {},
  },
  rolls: {
    /** The roll on the tacking table. */
    tack: { ship: shipId },
  },
  modifiers: {
    /** Her counter shows its back. */
    damaged: {},
    /** An enemy ship is close by. */
    enemyNear: {},
    /** No enemy ship is anywhere near. */
    enemyFarOff: {},
    /** Card 4. */
    tackInSuccession: {},
    /** Card 20. */
    excellenceAloft: {},
  },
});

/** The side to which a beating ship turns to meet the wind. */
const weatherSide = ({ state, ship }: Mover) => must(sideTowards(ship.heading, turnBy(state.windTowards, 3)));

/** Where she lies after the first half of a tack, and after the second. */
export function tackPoses(mover: Mover): { inIrons: Hull; round: Hull } {
  const to = weatherSide(mover);
  const inIrons = pivoted(mover.ship, 'stern', turnTo(mover.ship.heading, to));
  return { inIrons, round: pivoted(inIrons, 'stern', turnTo(inIrons.heading, to)) };
}

/** Whether a ship that has yet to act may tack: beating under sail, with sea room. She needs no movement points. */
export function mayTack(mover: Mover): boolean {
  const { state, ship, activation } = mover;
  if (attitudeOf(ship.heading, state.windTowards) !== 'beating' || activation.doneSoFar.includes('oars')) return false;
  if (!canMove(state, ship, activation) || activation.helm || !mayTurn(activation.way.course, weatherSide(mover)))
    return false;
  const { inIrons, round } = tackPoses(mover);
  const entry = entryFor(state, [ship]);
  return entry(inIrons) !== 'barred' && entry(round) !== 'barred';
}

function pivot(game: Game, { state, ship, activation }: Mover, to: Hull): void {
  advance(game, watersAround(state, ship, activation, 0), to, 'tack');
}

/** The first half: her bow swings into the wind about her stern. */
export function beginTack(game: Game, mover: Mover): void {
  const to = weatherSide(mover);
  const activation = game.edit('activation');
  activation.stage = 'tacking';
  // The turn that she still owes is the second half of the tack.
  activation.way = freshWay(0, to);
  noteDone(game, 'midTack');
  pivot(game, mover, tackPoses(mover).inIrons);
}

function tackModifiers({ state, pack, ship, activation }: Mover): BareModifier[] {
  const table = pack.tackingModifiers;
  const gap = gapToEnemy(state, ship);
  return [
    commandQuality(state, ship, 1),
    when(ship.damaged, 'damaged', table.damaged),
    modifier('riggingDamage', -activation.riggingPenalty),
    when(gap <= table.nearWithin, 'enemyNear', table.enemyNear),
    when(gap > table.farBeyond, 'enemyFarOff', table.enemyFar),
    modifier('initiativeCard', cardEffectsOn(state, ship)?.tack ?? 0),
    when(hasEffect(state, 'tackInSuccession'), 'tackInSuccession', 2),
    when(hasEffect(state, 'excellenceAloft', ship.id), 'excellenceAloft', 3),
  ];
}

/** A beating ship may turn through the wind, at the risk of being caught in irons. */
export const tacking = parts.with(
  procedure('tackRoll', {
    place: { before: ['activation'], once: true },
    validate({ state }, _frame, report) {
      if (state.activation?.stage !== 'tacking') report([], 'ends a tack that has not begun');
    },
    run(game) {
      const mover = moverOf(game);
      const { state, ship, activation } = mover;
      const to = activation.way.course === 'port' ? 'port' : 'starboard';
      const modifiers = tackModifiers(mover);
      endEffects(game, 'roll');
      if (!canMove(state, ship, activation)) return;
      const { roll, result: points } = rollOn(game, game.pack.tacking, {
        id: 'tack',
        params: { ship: ship.id },
        modifiers,
      });
      game.emit({ type: 'tacked', rule: '3.6.6', ship: ship.id, roll, points });
      if (points === null) return endMove(game);
      const doneSoFar = activation.doneSoFar.filter((done) => done !== 'midTack');
      Object.assign(game.edit('activation'), {
        stage: 'sailing',
        allowance: points,
        way: freshWay(points, null),
        doneSoFar,
      });
      pivot(game, mover, pivoted(ship, 'stern', turnTo(ship.heading, to)));
    },
  }),
);
