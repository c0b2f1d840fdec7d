import { clamp } from '@age-of-sail/core/authoring';
import { sameSquare } from '../concepts/grid.js';
import { closeActionWith, type Hull, type Ship } from '../ship.js';
import { BATTERIES, type Battery, type End, SECTIONS, SECTIONS_OF, type Section } from '../terms.js';
import { sideFacing } from './arcs.js';
import { rakeAgainst } from './bearing.js';

const OPPOSITE = { port: 'starboard', starboard: 'port', bow: 'stern', stern: 'bow' } as const;

/** No hits on any section. */
export const NO_HITS: Hull = { portFore: 0, portAft: 0, starboardFore: 0, starboardAft: 0 };

/** §11.4.10, §11.8 The side or end that a broadside strikes; `null` when the defender may choose the side. */
export function partStruck(firer: Ship, target: Ship): Battery | End | null {
  const side = sameSquare(firer, target)
    ? (closeActionWith(target, firer.id)?.battery ?? null)
    : sideFacing(target, firer);
  return rakeAgainst(firer, target) ?? side;
}

/** The ways to share hits, no more than they can take, between two sections. */
function shares(hull: Hull, [one, other]: readonly [Section, Section], hits: number): Partial<Hull>[] {
  if (hits === 0) return [{}];
  // They are shared evenly, so only an odd hit is in question: it goes to the stronger section, or as the defender likes.
  const halves = [
    ...(hull[one] >= hull[other] ? [Math.ceil(hits / 2)] : []),
    ...(hull[other] >= hull[one] ? [Math.floor(hits / 2)] : []),
  ];
  const toOne = halves.map((half) => clamp(half, hits - hull[other], hull[one]));
  return [...new Set(toOne)].map((taken) => ({ [one]: taken, [other]: hits - taken }));
}

function spread(hull: Hull, part: Battery | End, hits: number): Hull[] {
  const [near, far] = [SECTIONS_OF[part], SECTIONS_OF[OPPOSITE[part]]];
  const onNear = Math.min(hits, hull[near[0]] + hull[near[1]]);
  const onFar = Math.min(hits - onNear, hull[far[0]] + hull[far[1]]);
  return shares(hull, near, onNear).flatMap((first) =>
    shares(hull, far, onFar).map((through) => ({ ...NO_HITS, ...first, ...through })),
  );
}

/** Whether two ways of placing hits are the same. */
const sameHits = (one: Hull, other: Hull): boolean => SECTIONS.every((section) => one[section] === other[section]);

/** §11.4.10 Every way in which the defender may place hull hits. */
export function hullPlacings(hull: Hull, part: Battery | End | null, hits: number): Hull[] {
  const ways = part ? spread(hull, part, hits) : BATTERIES.flatMap((side) => spread(hull, side, hits));
  return ways.filter((way, index) => ways.findIndex((other) => sameHits(way, other)) === index);
}
