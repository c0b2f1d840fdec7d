import { type BareModifier, defineRule, idsOf, must, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasEffect } from '../../model/card-events.js';
import type { Broadside } from '../../model/compass.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { isInAction, nearestOf, shipOf, shipsNear } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { editShip } from '../basics/ships.js';
import { type Game, modifier } from '../builders.js';
import { bearingOf, LONGEST_RANGE } from './bearings.js';

const parts = defineRule({
  sections: ['4.8.2'],
  events: {
    /** A Gunnery Accident was rolled. */
    accident: {
      ship: shipId,
      roll: rollSchema,
      /** Whether the shot is weakened or lost, or both broadsides are. */
      result: z.enum(['weakened', 'oneBroadside', 'bothBroadsides']),
    },
  },
  rolls: {
    /** Which of the equally near ships is fired at in the fog. */
    fog: { ship: shipId },
    /** How bad a Gunnery Accident is. */
    accident: { ship: shipId },
    /** Whether Dense Smoke hides the target. */
    smoke: { ship: shipId },
  },
  modifiers: {
    /** Card 25. */
    gunneryAccident: {},
    /** Card 26. */
    denseSmoke: {},
  },
});

/** Under Fog of War, the nearest ship in the arc, friend or enemy; otherwise `null`. */
export function targetInFog(game: Game, ship: Ship, broadside: Broadside): Ship | null {
  const { state } = game;
  if (!hasEffect(state, 'fogOfWar', ship.id)) return null;
  const near = shipsNear(state, ship, LONGEST_RANGE + 1);
  const inArc = near.filter((other) => {
    const bearing = isInAction(other) && bearingOf(state, ship, other, broadside, near);
    return typeof bearing === 'object' && !bearing.swivel;
  });
  const ids = idsOf(nearestOf(ship, inArc));
  if (ids.length === 0) return null;
  return shipOf(state, ids.length > 1 ? game.draw({ id: 'fog', params: { ship: ship.id } }, ids) : must(ids[0]));
}

/** Rolls for any accident and any smoke. Returns the rate shifts that they cause, or `null` if the shot is lost. */
export function mishapsOf(game: Game, ship: Ship, range: number): BareModifier[] | null {
  const shifts: BareModifier[] = [];
  if (hasEffect(game.state, 'gunneryAccident', ship.id)) {
    const roll = game.roll({ id: 'accident', params: { ship: ship.id }, die: 'd10' });
    const result = roll.total <= 6 ? 'weakened' : roll.total <= 8 ? 'oneBroadside' : 'bothBroadsides';
    game.emit({ type: 'accident', rule: '4.8.2', ship: ship.id, roll, result });
    if (result === 'bothBroadsides') editShip(game, ship.id).fired = { port: true, starboard: true };
    if (result !== 'weakened') return null;
    shifts.push(modifier('gunneryAccident', 1));
  }
  if (hasEffect(game.state, 'denseSmoke', ship.id)) {
    if (check(game, ship, { id: 'smoke', rule: '4.8.2', atMost: range })) return null;
    shifts.push(modifier('denseSmoke', 1));
  }
  return shifts;
}

/** The events that spoil an enemy's shot: Fog of War, Gunnery Accident and Dense Smoke. */
export const mishaps = parts.with();
