// Tacking (3.6.6).
import type { Modifier } from '@age-of-sail/core';
import { must, rollOn } from '@age-of-sail/core/authoring';
import { endEffects, hasEffect } from '../cards/effects.js';
import { cardEffectsOn } from '../command/check.js';
import { gapToEnemy } from '../fleet/ships.js';
import { plus, quality, when } from '../rolls.js';
import { sideTowards, turnBy, turnTo } from '../sea/compass.js';
import { type Hull, pivoted } from '../sea/hull.js';
import { attitudeOf } from '../sea/wind.js';
import { type Game, procedure } from '../types.js';

import { canMove, type Mover, moverOf, record, stop, watersAround } from './mover.js';
import { advance } from './sailing.js';
import { freshWay, mayTurn } from './steps.js';
import { entryFor } from './waters.js';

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
  if (attitudeOf(ship.heading, state.windTowards) !== 'beating' || activation.deeds.includes('oars')) return false;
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
  record(game, 'midTack');
  pivot(game, mover, tackPoses(mover).inIrons);
}

function tackModifiers({ state, pack, ship, activation }: Mover): Modifier[] {
  const table = pack.tackingModifiers;
  const gap = gapToEnemy(state, ship);
  return [
    quality(state, ship, 1),
    when(ship.damaged, 'Damaged', table.damaged),
    plus('rigging damage', -activation.riggingPenalty),
    when(gap <= table.nearWithin, 'enemy near', table.enemyNear),
    when(gap > table.farBeyond, 'enemy far off', table.enemyFar),
    plus('initiative card', cardEffectsOn(state, ship)?.tack ?? 0),
    when(hasEffect(state, 'tackInSuccession'), 'Tack in Succession', 2),
    when(hasEffect(state, 'excellenceAloft', ship.id), 'Excellence Aloft', 3),
  ];
}

/** The second half: she comes round with the table's movement, or stays in irons. */
export const tackRoll = procedure('tackRoll', (game) => {
  const mover = moverOf(game);
  const { state, ship, activation } = mover;
  const to = activation.way.course === 'port' ? 'port' : 'starboard';
  const modifiers = tackModifiers(mover);
  endEffects(game, 'roll');
  if (!canMove(state, ship, activation)) return;
  const { roll, result: points } = rollOn(game, game.pack.tacking, {
    label: `${ship.name}'s tack`,
    rule: '3.6.6',
    modifiers,
  });
  game.emit({ type: 'tacked', rule: '3.6.6', ship: ship.id, roll, points });
  if (points === null) return stop(game);
  const deeds = activation.deeds.filter((deed) => deed !== 'midTack');
  Object.assign(game.edit('activation'), { stage: 'sailing', allowance: points, way: freshWay(points, null), deeds });
  pivot(game, mover, pivoted(ship, 'stern', turnTo(ship.heading, to)));
});
