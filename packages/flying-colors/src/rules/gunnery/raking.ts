import { type BareModifier, counted, defineRule } from '@age-of-sail/core/authoring';
import { hasEffect } from '../../model/card-events.js';
import type { End } from '../../model/compass.js';
import { rakeLineTouched } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery, isLinked, linkBetween, shipOf } from '../../model/ships.js';
import { isBroadside, type Shot } from '../../model/shots.js';
import { check } from '../basics/dice.js';
import { seamanship } from '../basics/sides.js';
import { type Frame, type Game, modifier, when } from '../builders.js';
import { type Bearing, bearingNow } from './bearings.js';
import type { Salvo } from './firepower.js';

const parts = defineRule({
  sections: ['3.7.7'],
  rolls: {
    /** The roll to rake. */
    rake: { ship: shipId },
  },
  modifiers: {
    /** The hexes to the target. */
    range: {},
    /** She is across the target's stern. */
    fromAstern: {},
    /** Card 1. */
    toRuleTheWave: {},
  },
});

/** The highest total on which a rake succeeds. */
export const RAKES_ON = 4;

type Mode = Frame<'aim'>['mode'];

/** Whether the active ship has begun to move, and no link has stopped her. */
const isUnderWay = (position: Position, ship: Ship): boolean =>
  position.activation?.stage !== 'ready' && position.activation?.stage !== 'swinging' && !isLinked(position, ship.id);

/**
 * Whether a shot is of a kind that can rake. Only a moving ship's is (3.7.7 step 6), apart from fire between linked
 * ships, in attack or in answer (3.7.9), and a ship's fire at a moving enemy under 4.5.
 */
function mayRake(position: Position, ship: Ship, target: string, mode: Mode): boolean {
  if (isBattery(ship) || (mode === 'attack' && position.activation?.raked.includes(target))) return false;
  if (linkBetween(position, ship.id, target)) return true;
  return mode === 'attack'
    ? isUnderWay(position, ship)
    : mode !== 'answer' && position.options.fireAtMovingShips === true;
}

/** The end from which a shot may try to rake. */
export function rakeOpen(position: Position, shot: Shot, mode: Mode): End | null {
  const [ship, target] = [shipOf(position, shot.ship), shipOf(position, shot.target)];
  if (!isBroadside(shot.guns) || !mayRake(position, ship, target.id, mode)) return null;
  return (rakeLineTouched(target, ship) && bearingNow(position, ship, target, shot.guns)?.rake) ?? null;
}

/** The modifiers to a rake roll. */
export const rakeModifiers = (position: Position, ship: Ship, { range, rake }: Bearing): BareModifier[] =>
  counted([
    ...seamanship(position, ship, -1),
    modifier('range', range),
    when(rake === 'stern', 'fromAstern', -2),
    when(hasEffect(position, 'rakeBonus', ship.id), 'toRuleTheWave', -2),
  ]);

/** Rolls for a rake, and returns the end from which it is made. */
export function tryRake(game: Game, { ship, target, bearing, attacking }: Salvo): End | null {
  const { state } = game;
  if (!bearing.rake || hasEffect(state, 'hardOver', target.id)) return null;
  // 3.7.9: between linked ships it needs no roll.
  const isSure = linkBetween(state, ship.id, target.id) !== undefined;
  if (
    !isSure &&
    !check(game, ship, { id: 'rake', rule: '3.7.7', modifiers: rakeModifiers(state, ship, bearing), atMost: RAKES_ON })
  )
    return null;
  if (attacking) game.edit('activation', 'raked').push(target.id);
  return bearing.rake;
}

/** A shot along the target's keel may rake her, which multiplies its hull hits. */
export const raking = parts.with();
