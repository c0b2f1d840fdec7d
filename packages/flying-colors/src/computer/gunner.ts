// What a shot is worth to the computer captain, counted in hull hits.

import { sumBy, sumOf } from '@age-of-sail/core/authoring';
import { type Broadside, type End, sideTowards, turnBy } from '../model/compass.js';
import { rateSchema } from '../model/counters.js';
import { covers, gapBetween, type Hull, rakeLineTouched } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import { faceOf, hullLeft, isBattery, shipOf } from '../model/ships.js';
import type { Aim, Shot } from '../model/shots.js';
import { shipAudacity } from '../model/sides.js';
import type { Pack } from '../pack/schema.js';
import type { View } from '../rules/builders.js';
import { arcCover } from '../rules/gunnery/arcs.js';
import { rangeOf } from '../rules/gunnery/bearings.js';
import { resultOf } from '../rules/gunnery/hit-tables.js';
import { sightCover } from '../rules/gunnery/line-of-sight.js';
import { hasGuns } from '../rules/gunnery/targets.js';
import { forecastOf } from '../view/queries/shot.js';

const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const RIGGING_WORTH = 0.25;
const MARINE_WORTH = 0.25;

/** A ship that is about to be Damaged, or to strike, is the better target. */
const ripeness = (target: Ship): number =>
  isBattery(target) ? 0.5 : hullLeft(target) === 0 ? 0.2 : 1 + 0.4 * (target.hullHits / faceOf(target).capacity);

/** What a rake that succeeds on `needed` or less multiplies hull hits by, on average. */
const rakeFactor = (end: End | null, needed: number): number =>
  end ? 1 + (end === 'stern' ? 1 : 0.4) * Math.min(1, Math.max(0, (needed + 1) / 10)) : 1;

/** The worth of a shot as the ships lie, from the tables, for one aim or for the better one. */
export function shotWorth(view: View, pack: Pack, shot: Shot, only?: Aim): number {
  const { firepower, rollModifiers, rake } = forecastOf(view, shot, pack);
  if (!firepower) return RIGGING_WORTH / 2;
  const { total } = firepower;
  if (total === null) return 0;
  const target = shipOf(view, shot.target);
  const hullWorth = rake ? rakeFactor(rake.end, 4 - sumOf(rake.modifiers)) : 1;
  const worthOf = (aim: Aim): number => {
    const modifiers = rollModifiers[aim];
    if (!modifiers) return 0;
    const hits = FACES.map((face) => resultOf(view, pack, target, aim, total, face + sumOf(modifiers)).hits);
    return sumBy(hits, (it) => it.hull * hullWorth + it.rigging * RIGGING_WORTH + it.marines * MARINE_WORTH) / 10;
  };
  return ripeness(target) * (only ? worthOf(only) : Math.max(worthOf('hull'), worthOf('rigging')));
}

/** Estimates a ship's broadside from a position that she might take. */
export type Gunner = (from: Hull, broadside: Broadside, target: Hull, others?: readonly Hull[]) => number;

/** A quick estimate of a ship's fire, good enough to steer by. */
export function gunnerFor(view: View, pack: Pack, ship: Ship): Gunner {
  const { rate } = faceOf(ship);
  if (!hasGuns(ship) || rate === null) return () => 0;
  const audacity = shipAudacity(view, ship);
  const row = rateSchema.options.indexOf(rate) + Math.floor(ship.hullHits / 6) + (ship.fullSail ? 1 : 0);
  const longest = rangeOf(ship);
  const hitsAt = (range: number, shift: number): number => {
    const name = rateSchema.options[row + shift];
    const base = name && pack.firepower.rows[name].byRange[Math.max(0, range - 1)];
    if (typeof base !== 'number') return 0;
    const firepower = base + audacity + (range === 0 ? 3 : range <= 3 ? 1 : 0);
    return 0.3 + 0.1 * firepower + 0.01 * firepower * firepower;
  };
  return (from, broadside, target, others) => {
    const range = gapBetween(from, target);
    if (range > longest) return 0;
    if (range === 0) {
      const end = covers(from, target.bow) ? 'bow' : 'stern';
      const facing = sideTowards(from.heading, turnBy(target.heading, end === 'bow' ? 3 : 0));
      return (facing ?? 'port') === broadside
        ? hitsAt(0, 0) * rakeFactor(facing && end, audacity + (end === 'bow' ? 4 : 6))
        : 0;
    }
    const arc = isBattery(ship) ? 'full' : arcCover(from, broadside, target);
    const sight = arc !== 'none' && others ? sightCover(from, target, others) : arc;
    if (sight === 'none') return 0;
    const end = rakeLineTouched(target, from);
    return (
      hitsAt(range, arc === 'partial' || sight === 'partial' ? 1 : 0) *
      rakeFactor(end, audacity - range + (end === 'bow' ? 4 : 6))
    );
  };
}

/** The best that one broadside could do from a position, with other ships in the way. */
export function bestBroadside(
  gunner: Gunner,
  from: Hull,
  broadside: Broadside,
  targets: readonly Ship[],
  others: readonly Ship[],
): number {
  let best = 0;
  for (const target of targets) {
    // Sight is the costly part, so it is looked at only for a shot that could be the best.
    if (gunner(from, broadside, target) * ripeness(target) <= best) continue;
    best = Math.max(best, gunner(from, broadside, target, others) * ripeness(target));
  }
  return best;
}
