import { type Hex, hexesWithin, hexKey, InvalidDataError } from '@age-of-sail/core';
import { seaRoom, type Terrain, terrainAt } from '../../model/chart.js';
import type { Broadside } from '../../model/compass.js';
import { hexesOf } from '../../model/hull.js';
import { isBattery, isOnMap } from '../../model/ships.js';
import { isInArc } from '../../rules/gunnery/arcs.js';
import { rangeOf } from '../../rules/gunnery/bearings.js';
import { type Scope, shipIn } from './scope.js';

/** The hexes that a ship fills, bow first; none if she is not on the map (3.6.1). */
export function hexesOfShip({ view }: Scope, ship: string): readonly Hex[] {
  const found = shipIn(view, ship);
  return isOnMap(found) ? hexesOf(found) : [];
}

/** The hexes in each broadside arc, out to the range of her guns, whatever is in the way (3.7.4). */
export function arcsOf(scope: Scope, ship: string): Readonly<Record<Broadside, readonly Hex[]>> {
  const found = shipIn(scope.view, ship);
  const around = hexesOfShip(scope, ship).flatMap((hex) => hexesWithin(hex, rangeOf(found)));
  const hexes = [...new Map(around.map((hex) => [hexKey(hex), hex])).values()];
  const arc = (broadside: Broadside): Hex[] =>
    hexes.filter((hex) => (isBattery(found) ? hexKey(hex) !== hexKey(found.bow) : isInArc(found, broadside, hex)));
  return { port: arc('port'), starboard: arc('starboard') };
}

/** What a hex holds; `off` is beyond the edge of a map that has one. */
export function terrainOf({ view }: Scope, hex: Hex): Terrain | 'sea' | 'off' {
  if (!Number.isInteger(hex?.q) || !Number.isInteger(hex.r)) {
    throw new InvalidDataError({ path: 'hex', message: 'must be { q, r }, in whole numbers' });
  }
  const { chart } = view.battle;
  return terrainAt(chart, hex) ?? (seaRoom(chart, hex) < 0 && !view.options.endOfTheWorld ? 'off' : 'sea');
}
