// How many movement points a ship has (3.6.2, 3.6.3).
import type { Modifier } from '@age-of-sail/core';
import { sumOf } from '@age-of-sail/core/authoring';
import { hasEffect } from '../cards/effects.js';
import { cardEffectsOn } from '../command/check.js';
import { faceOf, isImmobile } from '../fleet/ships.js';
import { counted, plus, when } from '../rolls.js';
import { attitudeOf, weatherEffect } from '../sea/wind.js';
import type { Activation, Context, Pack, Position, Ship } from '../types.js';
import { ROWING_POINTS } from './steps.js';

/** The most that cards can change a ship's speed. */
const MOST_SPEED_CHANGE = 3;

/** What she has chosen that changes her movement and, once she is active, the rigging loss that she began with. */
export type Choice = Pick<Activation, 'deeds' | 'speedChange'> & Partial<Pick<Activation, 'riggingPenalty'>>;

/** What the table and the weather give her, before any choice or damage. */
function windPoints(position: Position, pack: Pack, ship: Ship, deeds: Choice['deeds']): Modifier[] {
  const attitude = attitudeOf(ship.heading, position.windTowards);
  if (attitude === 'inIrons' || isImmobile(position, ship)) return [];
  const { plain, full } = pack.movement[attitude];
  // 3.6.3: a change of sail counts from her next activation, even one that a card has made before she moves.
  const table = ship.fullSail !== deeds.includes('topmen') ? full : plain;
  const base = deeds.includes('halved') ? table >> 1 : table;
  return [
    plus(attitude, plain),
    plus('full sail', table - plain),
    plus('slipped anchor', base - table),
    when(base > 0, position.battle.weather, weatherEffect(position)),
  ];
}

/** Her movement points, with each part of the sum. */
export function allowanceOf(
  position: Position,
  pack: Pack,
  ship: Ship,
  { deeds, speedChange, riggingPenalty = Math.floor(ship.riggingHits / 3) }: Choice,
): { points: number; modifiers: Modifier[] } {
  if (deeds.includes('oars')) return { points: ROWING_POINTS, modifiers: [plus('oars', ROWING_POINTS)] };
  const parts = windPoints(position, pack, ship, deeds);
  if (parts.length > 0) {
    parts.push(
      when(deeds.includes('speedBonus'), 'small ship', 1),
      plus('cards', speedChange),
      plus('rigging damage', -riggingPenalty),
    );
  }
  return { points: Math.max(0, sumOf(parts)), modifiers: counted(parts) };
}

/** Whether a sound frigate or sloop that has any way on her may take an extra point (3.6.3). */
export function hasSpeedBonus({ state, pack }: Context, ship: Ship, { deeds }: Choice): boolean {
  const { rate } = faceOf(ship);
  if (ship.counter.size !== 'small' || ship.damaged || ship.counter.oars || (rate !== '5' && rate !== '6'))
    return false;
  return !deeds.includes('speedBonus') && sumOf(windPoints(state, pack, ship, deeds)) >= 1;
}

/** The changes of speed that her card and events allow (4.8.2 d). */
export function speedChanges(position: Position, ship: Ship, { deeds, speedChange }: Choice): number[] {
  if (!position.options.initiativeCards || speedChange !== 0 || deeds.includes('oars')) return [];
  if (attitudeOf(ship.heading, position.windTowards) === 'inIrons' || isImmobile(position, ship)) return [];
  const events = (['localBreezes', 'masterHelmsman'] as const).filter((use) => hasEffect(position, use, ship.id));
  const most = Math.min(MOST_SPEED_CHANGE, (cardEffectsOn(position, ship)?.speed ?? 0) + 2 * events.length);
  return [-3, -2, -1, 1, 2, 3].filter((by) => Math.abs(by) <= most);
}
