import { type BareModifier, counted, defineRule, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { hasEffect, sideHasEffect } from '../../model/card-events.js';
import type { Broadside } from '../../model/compass.js';
import { rateSchema } from '../../model/counters.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { faceOf, isBattery, isDismasted, isLinked } from '../../model/ships.js';
import type { Firepower } from '../../model/shots.js';
import { shipAudacity, sideOf } from '../../model/sides.js';
import { leeSideOf } from '../../model/wind.js';
import type { Pack } from '../../pack/schema.js';
import { type Game, modifier, when } from '../builders.js';
import type { Bearing } from './bearings.js';
import { carronadesOf, hasCarronades } from './carronades.js';

const parts = defineRule({
  sections: ['3.7.7', '2.2.1.1'],
  options: {
    /** Each broadside has 2 more firepower the first time that it is fired. */
    firstBroadside: { rule: '3.7.7' },
  },
  modifiers: {
    /** Only part of the target is in the arc, or in sight. */
    partialBroadside: {},
    /** One row for every six hull hits. */
    hullDamage: {},
    /** She fires in the middle of a tack. */
    tacking: {},
    /** She has declared a turn at anchor. */
    turningAtAnchor: {},
    /** She has lost her masts. */
    dismasted: {},
    /** She is burning. */
    onFire: {},
    /** Card 17. */
    fireWhenReady: {},
    /** A white rate, at a shaded range. */
    heavilyArmed: {},
    /** A black rate, at a shaded range. */
    lightlyArmed: {},
    /** The ships overlap, are linked or are grappling (3.7.9). */
    pointBlank: {},
    /** This broadside has not been fired before. */
    firstBroadside: {},
    /** Card 7. */
    closeRangeFire: {},
    /** The scenario's change to all firepower. */
    poorVisibility: {},
    /** The scenario's change to firepower to windward. */
    heavySea: {},
  },
});

/** A shot's firepower, before its modifiers are put into words. */
export interface BareFirepower extends Omit<Firepower, 'shifts' | 'modifiers'> {
  readonly shifts: readonly BareModifier[];
  readonly modifiers: readonly BareModifier[];
}

/** A broadside about to be fired. */
export interface Salvo {
  readonly ship: Ship;
  readonly target: Ship;
  readonly broadside: Broadside;
  readonly bearing: Bearing;
  /** Whether it is the active ship's own attack, to which her initiative card applies. */
  readonly attacking: boolean;
}

const ROWS = ['(1)', ...rateSchema.options] as const;

/** Whether the shot goes to windward (1), to leeward (-1) or neither (0). */
export function windward(position: Position, { ship, broadside }: Salvo): number {
  const lee = isBattery(ship) || isLinked(position, ship.id) ? null : leeSideOf(ship.heading, position.windTowards);
  return lee === null ? 0 : lee === broadside ? -1 : 1;
}

/** Whether she is acting under Close Range Fire (4.8.2). */
export const hasCloseRangeFire = (position: Position, ship: Ship): boolean =>
  sideHasEffect(position, 'closeRangeFire', ship.side) && position.activation?.ship === ship.id;

function rateShifts(position: Position, { ship, bearing }: Salvo): BareModifier[] {
  const doneSoFar = position.activation?.ship === ship.id ? position.activation.doneSoFar : [];
  return [
    when(bearing.partial, 'partialBroadside', 1),
    modifier('hullDamage', Math.floor(ship.hullHits / 6)),
    when(doneSoFar.includes('midTack'), 'tacking', 1),
    when(doneSoFar.includes('swing'), 'turningAtAnchor', 1),
    when(ship.fullSail, 'fullSail', 1),
    when(isDismasted(ship), 'dismasted', 1),
    when(ship.onFire, 'onFire', 1),
  ];
}

function firepowerBonuses(position: Position, pack: Pack, salvo: Salvo, isShaded: boolean): BareModifier[] {
  const { ship, broadside, bearing } = salvo;
  const { range } = bearing;
  const { color } = faceOf(ship);
  const { special } = position.battle;
  const carronades = carronadesOf(position, pack, ship);
  const ownAudacity = isBattery(ship) ? sideOf(position, ship.side).batteryAudacity : null;
  const isFirst = position.options.firstBroadside && !ship.opened[broadside] && !isBattery(ship);
  return [
    when(isShaded && color === 'white', 'heavilyArmed', 1),
    when(isShaded && color === 'black', 'lightlyArmed', -1),
    modifier('audacity', ownAudacity ?? shipAudacity(position, ship)),
    when(bearing.pointBlank, 'pointBlank', 2),
    when(isFirst, 'firstBroadside', 2),
    modifier(
      'carronades',
      sumBy(carronades, (line) => (range <= line.range ? line.bonus : 0)),
    ),
    when(
      range <= 5 && hasCloseRangeFire(position, ship) && hasCarronades(position, pack, ship),
      'closeRangeFire',
      range <= 1 ? 2 : 1,
    ),
    modifier('poorVisibility', special.firepower ?? 0),
    when(windward(position, salvo) > 0, 'heavySea', special.firepowerToWindward ?? 0),
  ];
}

/** The firepower of a broadside, with any further shifts that cards have caused. */
export function firepowerOf(
  position: Position,
  pack: Pack,
  salvo: Salvo,
  mishaps: readonly BareModifier[] = [],
): BareFirepower {
  const { rate, color } = faceOf(salvo.ship);
  const shifts = [...rateShifts(position, salvo), ...mishaps];
  const start = rate === null ? ROWS.length : rate === '1' && color === 'yellow' ? 0 : ROWS.indexOf(rate);
  // Fire When Ready cannot improve on row 1.
  shifts.push(
    when(start + sumOf(shifts) > 1 && hasEffect(position, 'fireWhenReady', salvo.ship.id), 'fireWhenReady', -1),
  );
  const row = ROWS[start + sumOf(shifts)] ?? null;
  const range = Math.max(1, salvo.bearing.range);
  const values = row && pack.firepower.rows[row];
  const base = values?.byRange[range - 1] ?? null;
  if (!values || base === null) return { shifts: counted(shifts), row, base: null, modifiers: [], total: null };
  const modifiers = counted(firepowerBonuses(position, pack, salvo, range <= values.shadedThrough));
  return { shifts: counted(shifts), row, base, modifiers, total: base + sumOf(modifiers) };
}

/** A shot's firepower with the reasons for its modifiers, as an event or a preview shows it. */
export const explainFirepower = (
  words: Pick<Game, 'explain'>,
  { shifts, row, base, modifiers, total }: BareFirepower,
): Firepower => ({ shifts: words.explain(shifts), row, base, modifiers: words.explain(modifiers), total });

/** A broadside's firepower comes from her rate and the range, shifted and then modified. */
export const firepower = parts.with();
