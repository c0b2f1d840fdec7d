// Rolling a shot (3.7.5.2, 3.7.7 steps 6 and 7, 3.7.9).

import type { Modifier } from '@age-of-sail/core';
import { clamp, must } from '@age-of-sail/core/authoring';
import { endEffects, hasEffect } from '../cards/effects.js';
import { mishapsOf, targetInFog } from '../cards/mishaps.js';
import { cardEffectsOn } from '../command/check.js';
import { editShip, isBattery, isLinked, linkBetween, marked, shipOf } from '../fleet/ships.js';
import { shipAudacity } from '../fleet/sides.js';
import { record } from '../movement/mover.js';
import { check, counted, plus, seamanship, when } from '../rolls.js';
import type { Broadside, End } from '../sea/compass.js';
import { gapBetween } from '../sea/hull.js';
import { type Blow, type Frame, type Game, type Hits, type Position, procedure, type Ship } from '../types.js';
import { type Bearing, bearingNow } from './bearing.js';
import { rakeOpen } from './declare.js';
import { firepowerOf, hitModifiers, type Salvo } from './firepower.js';
import { NO_HITS, resultOf } from './hits.js';
import { isBroadside } from './targets.js';

/** The longest range of double shot (4.8.2 h). */
export const DOUBLE_SHOT_RANGE = 5;

function land(game: Game, { together }: Frame<'shot'>, blow: Blow): void {
  if (together) game.edit('activation', 'held').push(blow);
  else game.next({ kind: 'blow', blow });
}

/** Marks the hits of both halves of a simultaneous exchange. */
export const exchange = procedure('exchange', (game) => {
  const { held } = must(game.state.activation);
  game.edit('activation').held = [];
  for (const blow of held) game.next({ kind: 'blow', blow });
});

/** The modifiers to a chase gun's roll. */
export const chaserModifiers = (position: Position, ship: Ship): Modifier[] =>
  counted([
    plus('audacity', shipAudacity(position, ship)),
    plus('initiative card', cardEffectsOn(position, ship)?.fire ?? 0),
  ]);

function fireChaser(game: Game, frame: Frame<'shot'>, guns: 'bowChaser' | 'sternChaser'): void {
  const [ship, target] = [shipOf(game.state, frame.ship), shipOf(game.state, frame.target)];
  const range = gapBetween(ship, target);
  const modifiers = chaserModifiers(game.state, ship);
  const roll = game.roll({ die: 'd10', label: `${ship.name}'s chase gun`, rule: '3.7.5.2', modifiers });
  const hits = { ...NO_HITS, rigging: roll.total < range ? 0 : roll.dice[0] === 9 && range <= 5 ? 2 : 1 };
  record(game, guns);
  const shot = { ship: ship.id, target: target.id, guns, aim: 'rigging', range, roll, hits } as const;
  game.emit({ type: 'fired', rule: '3.7.5.2', ...shot, defensive: false, rake: null, firepower: null });
  land(game, frame, { ship: target.id, by: ship.id, cause: 'chaser', hits, mayIgnite: false, shot: null });
}

/** The modifiers to a rake roll, which succeeds on 4 or less. */
export const rakeModifiers = (position: Position, ship: Ship, { range, rake }: Bearing): Modifier[] =>
  counted([
    ...seamanship(position, ship, -1),
    plus('range', range),
    when(rake === 'stern', 'from astern', -2),
    when(hasEffect(position, 'rakeBonus', ship.id), 'To Rule the Wave', -2),
  ]);

function tryRake(game: Game, { ship, target, bearing, attacking }: Salvo): End | null {
  const { state } = game;
  if (!bearing.rake || hasEffect(state, 'hardOver', target.id)) return null;
  // 3.7.9: between linked ships it needs no roll.
  const isSure = linkBetween(state, ship.id, target.id) !== undefined;
  if (!isSure && !check(game, 'rake', ship, rakeModifiers(state, ship, bearing), (total) => total <= 4)) return null;
  if (attacking) game.edit('activation', 'raked').push(target.id);
  return bearing.rake;
}

/** The table's hits, then double shot, then the multipliers for a rake and for point-blank fire. */
function multiplied({ target, bearing }: Salvo, hits: Hits, rake: End | null, isDouble: boolean): Hits {
  const hull = hits.hull + (isDouble && hits.hull > 0 ? (bearing.range <= 1 ? 2 : 1) : 0);
  if (isBattery(target)) return { ...NO_HITS, hull };
  return {
    hull: rake === 'stern' ? 2 * hull : rake === 'bow' ? hull + (hull >> 1) : hull,
    rigging: hits.rigging,
    marines: bearing.pointBlank ? 2 * hits.marines : hits.marines,
  };
}

function rollHits(game: Game, frame: Frame<'shot'>, salvo: Salvo, mishaps: readonly Modifier[]): void {
  const { state, pack } = game;
  const { ship, target, bearing, broadside: guns } = salvo;
  const aim = isBattery(target) || isLinked(state, ship.id) ? 'hull' : frame.aim;
  // Fog of War may have turned the shot on another ship.
  const rake = frame.rake && rakeOpen(state, { ...frame, target: target.id }, frame.mode) ? tryRake(game, salvo) : null;
  const firepower = firepowerOf(state, pack, salvo, mishaps);
  const shot = { ship: ship.id, target: target.id, guns, aim, defensive: !salvo.attacking, range: bearing.range, rake };
  if (firepower.total === null) {
    game.emit({ type: 'fired', rule: '3.7.7', ...shot, firepower, roll: null, hits: NO_HITS });
    return;
  }
  const modifiers = hitModifiers(state, pack, salvo, aim, [when(frame.mode === 'asSheBears', 'Fire As She Bears', 2)]);
  const roll = game.roll({ die: 'd10', label: `${ship.name}'s broadside`, rule: '3.7.7', modifiers });
  const { hits: plain, mayIgnite, printed } = resultOf(state, pack, target, aim, firepower.total, roll.total);
  const isDouble = hasEffect(state, 'doubleShot', ship.id) && bearing.range <= DOUBLE_SHOT_RANGE;
  const hits = multiplied(salvo, plain, rake, isDouble);
  game.emit({ type: 'fired', rule: '3.7.7', ...shot, firepower, roll, hits });
  const details = { firepower: clamp(firepower.total, -99, 199), aim, printed };
  land(game, frame, { ship: target.id, by: ship.id, cause: 'broadside', hits, mayIgnite, shot: details });
  const natural = must(roll.dice[0]);
  if (isDouble && natural <= 2) {
    const burst = { ...NO_HITS, hull: natural === 0 ? 2 : 1 };
    land(game, frame, { ship: ship.id, by: null, cause: 'burstGun', hits: burst, mayIgnite: false, shot: null });
  }
}

function fireBroadside(game: Game, frame: Frame<'shot'>, broadside: Broadside): void {
  const ship = shipOf(game.state, frame.ship);
  const target = targetInFog(game, ship, broadside) ?? shipOf(game.state, frame.target);
  const bearing = bearingNow(game.state, ship, target, broadside);
  const mishaps = bearing && mishapsOf(game, ship, bearing.range);
  if (bearing && mishaps)
    rollHits(game, frame, { ship, target, broadside, bearing, attacking: frame.mode === 'attack' }, mishaps);
  const spent = editShip(game, ship.id);
  spent.fired = marked(spent.fired, broadside);
  if (mishaps) spent.opened = marked(spent.opened, broadside);
}

/** Fires a shot that has been aimed. */
export const shot = procedure('shot', (game, frame) => {
  if (isBroadside(frame.guns)) fireBroadside(game, frame, frame.guns);
  else fireChaser(game, frame, frame.guns);
  endEffects(game, 'roll');
});
