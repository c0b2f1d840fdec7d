// What is impossible for ships, whether they come from a scenario or from a saved state.

import { hexKey, sameHex } from '@age-of-sail/core';
import { type Path, quoted, type Report } from '@age-of-sail/core/authoring';
import { type Chart, seaRoom, terrainAt } from './chart.js';
import { gapBetween, hexesOf, isLarge, sternOf } from './hull.js';
import type { Ship } from './pieces.js';
import { canBearFullSail, hullLeft, isBattery, isOnMap } from './ships.js';

/** A ship and where the data holds her. */
export interface Listed {
  readonly ship: Ship;
  readonly path: Path;
}

/** Reports impossible damage or sail. */
export function checkCondition({ ship, path }: Listed, report: Report): void {
  const least = ship.damaged || isBattery(ship) ? 0 : 1;
  if (hullLeft(ship) < least)
    report([...path, 'hullHits'], `is more than this face of ${ship.name}'s counter can take`);
  if (ship.counter.front.rate === null) report([...path, 'counter'], 'needs a rate on its front');
  if (ship.fullSail && (!canBearFullSail(ship) || ship.counter.oars || ship.anchor || ship.tows)) {
    report([...path, 'fullSail'], `is not possible: ${ship.name} is damaged, oared, anchored or towing (3.6.3)`);
  }
}

/** Reports ships that are on land, off the map or in one hex. `mover` may overlap others, as may a tow her tug. */
export function checkPlaces(
  listed: readonly Listed[],
  chart: Chart,
  isBounded: boolean,
  mover: string | null,
  report: Report,
): void {
  const filled = new Map<number, Ship>();
  for (const { ship, path } of listed) {
    if (!isOnMap(ship) || ship.towedBy) continue;
    for (const hex of hexesOf(ship)) {
      const where = `hex (${hex.q}, ${hex.r})`;
      const other = filled.get(hexKey(hex));
      const isAshore = terrainAt(chart, hex) === 'land';
      if (isBounded && seaRoom(chart, hex) < 0) report(path, `puts ${ship.name} off the map, in ${where}`);
      else if (isAshore && ship.counter.kind !== 'shoreBattery') report(path, `puts ${ship.name} on land, in ${where}`);
      else if (other && ship.id !== mover) report(path, `puts ${ship.name} in ${where}, where ${other.name} is`);
      if (ship.id !== mover) filled.set(hexKey(hex), ship);
    }
  }
}

/** Reports a tow that is not a gun-brig or gunboat in the stern hex of a larger ship (4.4). */
export function checkTow({ ship, path }: Listed, find: (id: string) => Ship | undefined, report: Report): void {
  const isTiny = ({ counter }: Ship): boolean => counter.front.rate === 'G' || counter.front.rate === 'T';
  if (ship.towedBy && find(ship.towedBy)?.tows !== ship.id)
    report(path, `is towed by ${quoted(ship.towedBy)}, which does not tow her`);
  const towed = ship.tows ? find(ship.tows) : undefined;
  if (!towed) return;
  if (isTiny(ship) || !isTiny(towed) || isLarge(towed))
    report([...path, 'tows'], 'must be a gun-brig or gunboat, towed by a ship of rate 1 to 6 (4.4)');
  else if (towed.towedBy !== ship.id || towed.status !== ship.status || !sameHex(towed.bow, sternOf(ship))) {
    report([...path, 'tows'], `must be in the stern hex of ${ship.name}`);
  }
}

/** Reports a link between ships that are not afloat side by side. */
export function checkLink(
  ids: readonly [string, string],
  find: (id: string) => Ship | undefined,
  report: Report,
): void {
  const [a, b] = ids.map(find);
  if (!a || !b) report(['ships'], `names ${quoted(ids[a ? 1 : 0])}, which does not exist`);
  else if (a.status !== 'afloat' || b.status !== 'afloat' || gapBetween(a, b) !== 1)
    report([], 'must join two adjacent ships');
}
