import { type BareModifier, counted, defineRule, succeeds } from '@age-of-sail/core/authoring';
import { BROADSIDES } from '../../model/compass.js';
import { gapBetween, rakeLineTouched } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery, isLinked, shipOf } from '../../model/ships.js';
import { type Guns, NO_HITS } from '../../model/shots.js';
import { shipAudacity } from '../../model/sides.js';
import { type Code, type Frame, type Game, modifier } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { cardEffectsOn } from '../command/out-of-command.js';
import { arcCover } from './arcs.js';
import { sightOf } from './batteries.js';
import { rangeOf } from './bearings.js';
import { landHits } from './exchange.js';

const parts = defineRule({
  sections: ['3.7.5.2'],
  options: {
    /** Chase guns: one bow and one stern shot in an activation, at the rigging of a ship on the keel line. */
    chaseGuns: { rule: '3.7.5.2' },
  },
  rolls: {
    /** The roll of a chase gun, which must reach the range. */
    chaser: { ship: shipId, target: shipId },
  },
});

/** A ship's two pairs of chase guns. */
export const CHASERS = ['bowChaser', 'sternChaser'] as const;

/** Why the active ship's bow or stern chase guns cannot fire at a ship (3.7.5.2, 4.4). */
export function chaserFault(
  position: Position,
  ship: Ship,
  target: Ship,
  guns: Guns,
  near: readonly Ship[],
): Code | null {
  const end = guns === 'bowChaser' ? 'bow' : 'stern';
  const isFouledByTow = end === 'bow' ? ship.towedBy : ship.tows;
  if (!position.options.chaseGuns || isBattery(ship) || ship.counter.front.rate === 'T' || isFouledByTow)
    return 'GUNS_SILENT';
  if (position.activation?.ship !== ship.id) return 'NOT_ACTIVE_SHIP';
  if (position.activation.doneSoFar.some((done) => done === guns)) return 'ALREADY_FIRED';
  if (isBattery(target)) return 'NOT_A_TARGET';
  // 3.7.7 step 5: a linked ship fires only at the hull.
  if (isLinked(position, ship.id)) return 'BOUND_TO_PARTNER';
  const range = gapBetween(ship, target);
  if (range > rangeOf(ship)) return 'OUT_OF_RANGE';
  const isOffArc = BROADSIDES.every((broadside) => arcCover(ship, broadside, target) === 'none');
  if (range === 0 || rakeLineTouched(ship, target) !== end || !isOffArc) return 'OUT_OF_ARC';
  return sightOf(position, ship, target, near) === 'none' ? 'NO_LINE_OF_SIGHT' : null;
}

/** The modifiers to a chase gun's roll. */
export const chaserModifiers = (position: Position, ship: Ship): BareModifier[] =>
  counted([
    modifier('audacity', shipAudacity(position, ship)),
    modifier('initiativeCard', cardEffectsOn(position, ship)?.fire ?? 0),
  ]);

/** The rigging hits of a chase gun that does not miss. */
export const chaserHits = (face: number | undefined, range: number): number => (face === 9 && range <= 5 ? 2 : 1);

/** Fires a chase gun. A 9 at up to 5 hexes scores twice. */
export function fireChaser(game: Game, frame: Frame<'shot'>, guns: 'bowChaser' | 'sternChaser'): void {
  const [ship, target] = [shipOf(game.state, frame.ship), shipOf(game.state, frame.target)];
  const range = gapBetween(ship, target);
  const modifiers = chaserModifiers(game.state, ship);
  const roll = game.roll({
    id: 'chaser',
    params: { ship: ship.id, target: target.id },
    die: 'd10',
    modifiers,
    atLeast: range,
  });
  const hits = { ...NO_HITS, rigging: succeeds(roll) ? chaserHits(roll.dice[0], range) : 0 };
  noteDone(game, guns);
  const shot = { ship: ship.id, target: target.id, guns, aim: 'rigging', range, roll, hits } as const;
  game.emit({ type: 'fired', rule: '3.7.5.2', ...shot, defensive: false, rake: null, firepower: null });
  landHits(game, frame, { ship: target.id, by: ship.id, cause: 'chaser', hits, mayIgnite: false, shot: null });
}

/** A ship may fire along her keel, at the rigging, once from each end. */
export const chaseGuns = parts.with();
