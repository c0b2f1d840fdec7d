// The events that spoil an enemy's shot: Fog of War, Gunnery Accident and Dense Smoke.
import type { Modifier } from '@age-of-sail/core';
import { idsOf, must } from '@age-of-sail/core/authoring';
import { editShip, isInAction, nearestOf, shipOf, shipsNear } from '../fleet/ships.js';
import { bearingOf, LONGEST_RANGE } from '../gunnery/bearing.js';
import { check, plus } from '../rolls.js';
import type { Broadside } from '../sea/compass.js';
import type { Game, Ship } from '../types.js';
import { hasEffect } from './effects.js';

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
  return shipOf(
    state,
    ids.length > 1 ? game.draw({ label: `${ship.name}'s target in the fog`, rule: '4.8.2' }, ids) : must(ids[0]),
  );
}

/** Rolls for any accident and any smoke. Returns the rate shifts that they cause, or `null` if the shot is lost. */
export function mishapsOf(game: Game, ship: Ship, range: number): Modifier[] | null {
  const shifts: Modifier[] = [];
  if (hasEffect(game.state, 'gunneryAccident', ship.id)) {
    const roll = game.roll({ die: 'd10', label: `${ship.name}'s gunnery accident`, rule: '4.8.2' });
    const result = roll.total <= 6 ? 'weakened' : roll.total <= 8 ? 'oneBroadside' : 'bothBroadsides';
    game.emit({ type: 'accident', rule: '4.8.2', ship: ship.id, roll, result });
    if (result === 'bothBroadsides') editShip(game, ship.id).fired = { port: true, starboard: true };
    if (result !== 'weakened') return null;
    shifts.push(plus('Gunnery Accident', 1));
  }
  if (hasEffect(game.state, 'denseSmoke', ship.id)) {
    if (check(game, 'smoke', ship, [], (total) => total <= range)) return null;
    shifts.push(plus('Dense Smoke', 1));
  }
  return shifts;
}
