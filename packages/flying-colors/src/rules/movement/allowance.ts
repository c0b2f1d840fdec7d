import { type BareModifier, counted, defineRule, modifierSchema, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Activation } from '../../model/activation.js';
import { hasEffect } from '../../model/card-events.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { faceOf, isImmobile } from '../../model/ships.js';
import { attitudeOf, weatherEffect } from '../../model/wind.js';
import type { Pack } from '../../pack/schema.js';
import { type Context, modifier, when } from '../builders.js';
import { cardEffectsOn } from '../command/out-of-command.js';
import { ROWING_POINTS } from './steps.js';

const parts = defineRule({
  sections: ['3.6.2', '3.6.3'],
  events: {
    /** An active ship's movement points were worked out. */
    pointsSet: {
      ship: shipId,
      /** Her movement points. */
      points: z.int(),
      /** What adds up to them. */
      modifiers: z.array(modifierSchema),
    },
  },
  modifiers: {
    /** The wind is astern. */
    running: {},
    /** The wind is on her quarter. */
    reaching: {},
    /** The wind is on her bow. */
    beating: {},
    /** The scenario's weather is calm. */
    calm: {},
    /** The scenario's weather is breezy. */
    breezy: {},
    /** She has half her movement (3.6.19). */
    slippedAnchor: {},
    /** She rows, whatever the wind. */
    oars: {},
    /** A frigate's or a sloop's extra point. */
    smallShip: {},
    /** The change of speed that her cards allowed (4.8.2). */
    cards: {},
  },
});

/** The most that cards can change a ship's speed. */
const MOST_SPEED_CHANGE = 3;

/** What she has chosen that changes her movement and, once she is active, the rigging loss that she began with. */
export type Choice = Pick<Activation, 'doneSoFar' | 'speedChange'> & Partial<Pick<Activation, 'riggingPenalty'>>;

/** What the weather adds to movement and to the wind change roll. */
export const weatherModifier = (position: Position, applies = true): BareModifier =>
  when(applies, position.battle.weather === 'calm' ? 'calm' : 'breezy', weatherEffect(position));

/** What the table and the weather give her, before any choice or damage. */
function windPoints(position: Position, pack: Pack, ship: Ship, doneSoFar: Choice['doneSoFar']): BareModifier[] {
  const attitude = attitudeOf(ship.heading, position.windTowards);
  if (attitude === 'inIrons' || isImmobile(position, ship)) return [];
  const { plain, full } = pack.movement[attitude];
  // 3.6.3: a change of sail counts from her next activation, even one that a card has made before she moves.
  const table = ship.fullSail !== doneSoFar.includes('topmen') ? full : plain;
  const base = doneSoFar.includes('halved') ? table >> 1 : table;
  return [
    modifier(attitude, plain),
    modifier('fullSail', table - plain),
    modifier('slippedAnchor', base - table),
    weatherModifier(position, base > 0),
  ];
}

/** Her movement points, with each part of the sum. */
export function allowanceOf(
  position: Position,
  pack: Pack,
  ship: Ship,
  { doneSoFar, speedChange, riggingPenalty = Math.floor(ship.riggingHits / 3) }: Choice,
): { points: number; modifiers: BareModifier[] } {
  if (doneSoFar.includes('oars')) return { points: ROWING_POINTS, modifiers: [modifier('oars', ROWING_POINTS)] };
  const parts = windPoints(position, pack, ship, doneSoFar);
  if (parts.length > 0) {
    parts.push(
      when(doneSoFar.includes('speedBonus'), 'smallShip', 1),
      modifier('cards', speedChange),
      modifier('riggingDamage', -riggingPenalty),
    );
  }
  return { points: Math.max(0, sumOf(parts)), modifiers: counted(parts) };
}

/** Whether a sound frigate or sloop that has any way on her may take an extra point (3.6.3). */
export function hasSpeedBonus({ state, pack }: Context, ship: Ship, { doneSoFar }: Choice): boolean {
  const { rate } = faceOf(ship);
  if (ship.counter.size !== 'small' || ship.damaged || ship.counter.oars || (rate !== '5' && rate !== '6'))
    return false;
  return !doneSoFar.includes('speedBonus') && sumOf(windPoints(state, pack, ship, doneSoFar)) >= 1;
}

/** The changes of speed that her card and events allow (4.8.2 d). */
export function speedChanges(position: Position, ship: Ship, { doneSoFar, speedChange }: Choice): number[] {
  if (!position.options.initiativeCards || speedChange !== 0 || doneSoFar.includes('oars')) return [];
  if (attitudeOf(ship.heading, position.windTowards) === 'inIrons' || isImmobile(position, ship)) return [];
  const events = (['localBreezes', 'masterHelmsman'] as const).filter((use) => hasEffect(position, use, ship.id));
  const most = Math.min(MOST_SPEED_CHANGE, (cardEffectsOn(position, ship)?.speed ?? 0) + 2 * events.length);
  return [-3, -2, -1, 1, 2, 3].filter((by) => Math.abs(by) <= most);
}

/** A ship's movement points come from how she lies to the wind, less her damage. */
export const allowance = parts.with();
