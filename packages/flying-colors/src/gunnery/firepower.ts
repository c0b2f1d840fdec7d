// A broadside's firepower and the modifiers to its roll (3.7.6, 3.7.7 step 7, 3.7.10).

import type { Modifier } from '@age-of-sail/core';
import { sumBy, sumOf } from '@age-of-sail/core/authoring';
import { hasEffect, sideHasEffect } from '../cards/effects.js';
import { cardEffectsOn } from '../command/check.js';
import { isSameNation } from '../fleet/nations.js';
import { faceOf, isBattery, isDismasted, isLinked } from '../fleet/ships.js';
import { shipAudacity, sideOf } from '../fleet/sides.js';
import { rateSchema } from '../pack/pieces.js';
import { counted, plus, when } from '../rolls.js';
import type { Broadside } from '../sea/compass.js';
import { leeSideOf } from '../sea/wind.js';
import type { Aim, GameEvent, Pack, Position, Ship } from '../types.js';
import type { Bearing } from './bearing.js';

/** How a shot's firepower was reached. `total` is `null` if it can have no effect. */
export type Firepower = NonNullable<Extract<GameEvent, { type: 'fired' }>['firepower']>;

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
const MOST_ROLL_BONUS = 5;

/** Whether the shot goes to windward (1), to leeward (-1) or neither (0). */
function windward(position: Position, { ship, broadside }: Salvo): number {
  const lee = isBattery(ship) || isLinked(position, ship.id) ? null : leeSideOf(ship.heading, position.windTowards);
  return lee === null ? 0 : lee === broadside ? -1 : 1;
}

/** The lines of the carronade table that are hers in the year of the battle. */
function carronadesOf({ battle: { year } }: Position, pack: Pack, ship: Ship): { range: number; bonus: number }[] {
  if (year < 1779 || year > 1826 || isBattery(ship)) return [];
  return pack.carronades.lines
    .filter(({ nations, shape }) => nations.some((it) => isSameNation(it, ship.nation)) || shape === faceOf(ship).shape)
    .map(({ range, early, late }) => ({ range, bonus: year < 1787 ? early : late }))
    .filter(({ bonus }) => bonus > 0);
}

/** A red rate means that her guns are carronades (2.2.1.1), even where the table gives her no bonus. */
const hasCarronades = (position: Position, pack: Pack, ship: Ship): boolean =>
  faceOf(ship).color === 'red' || carronadesOf(position, pack, ship).length > 0;

const hasCloseRangeFire = (position: Position, ship: Ship): boolean =>
  sideHasEffect(position, 'closeRangeFire', ship.side) && position.activation?.ship === ship.id;

function rateShifts(position: Position, { ship, bearing }: Salvo): Modifier[] {
  const deeds = position.activation?.ship === ship.id ? position.activation.deeds : [];
  return [
    when(bearing.partial, 'partial broadside', 1),
    plus('hull damage', Math.floor(ship.hullHits / 6)),
    when(deeds.includes('midTack'), 'tacking', 1),
    when(deeds.includes('swing'), 'turning at anchor', 1),
    when(ship.fullSail, 'full sail', 1),
    when(isDismasted(ship), 'dismasted', 1),
    when(ship.onFire, 'on fire', 1),
  ];
}

function firepowerBonuses(position: Position, pack: Pack, salvo: Salvo, isShaded: boolean): Modifier[] {
  const { ship, broadside, bearing } = salvo;
  const { range } = bearing;
  const { color } = faceOf(ship);
  const { special } = position.battle;
  const carronades = carronadesOf(position, pack, ship);
  const ownAudacity = isBattery(ship) ? sideOf(position, ship.side).batteryAudacity : null;
  const isFirst = position.options.firstBroadside && !ship.opened[broadside] && !isBattery(ship);
  return [
    when(isShaded && color === 'white', 'heavily armed', 1),
    when(isShaded && color === 'black', 'lightly armed', -1),
    plus('audacity', ownAudacity ?? shipAudacity(position, ship)),
    when(bearing.pointBlank, 'point-blank', 2),
    when(isFirst, 'first broadside', 2),
    plus(
      'carronades',
      sumBy(carronades, (line) => (range <= line.range ? line.bonus : 0)),
    ),
    when(
      range <= 5 && hasCloseRangeFire(position, ship) && hasCarronades(position, pack, ship),
      'Close Range Fire',
      range <= 1 ? 2 : 1,
    ),
    plus('poor visibility', special.firepower ?? 0),
    when(windward(position, salvo) > 0, 'heavy sea', special.firepowerToWindward ?? 0),
  ];
}

/** The firepower of a broadside, with any further shifts that cards have caused. */
export function firepowerOf(
  position: Position,
  pack: Pack,
  salvo: Salvo,
  mishaps: readonly Modifier[] = [],
): Firepower {
  const { rate, color } = faceOf(salvo.ship);
  const shifts = [...rateShifts(position, salvo), ...mishaps];
  const start = rate === null ? ROWS.length : rate === '1' && color === 'yellow' ? 0 : ROWS.indexOf(rate);
  // Fire When Ready cannot improve on row 1.
  shifts.push(
    when(start + sumOf(shifts) > 1 && hasEffect(position, 'fireWhenReady', salvo.ship.id), 'Fire When Ready', -1),
  );
  const row = ROWS[start + sumOf(shifts)] ?? null;
  const range = Math.max(1, salvo.bearing.range);
  const values = row && pack.firepower.rows[row];
  const base = values?.byRange[range - 1] ?? null;
  if (!values || base === null) return { shifts: counted(shifts), row, base: null, modifiers: [], total: null };
  const modifiers = counted(firepowerBonuses(position, pack, salvo, range <= values.shadedThrough));
  return { shifts: counted(shifts), row, base, modifiers, total: base + sumOf(modifiers) };
}

function aimModifiers(position: Position, salvo: Salvo, aim: Aim): Modifier[] {
  const { ship, target } = salvo;
  const wind = windward(position, salvo);
  const isHerHabit = isSameNation(ship.nation, aim === 'hull' ? 'british' : 'french') && !isBattery(ship);
  const knacks = [
    when(isHerHabit, aim === 'hull' ? 'British gunnery' : 'French gunnery', 1),
    plus(wind > 0 ? 'to windward' : 'to leeward', aim === 'hull' ? -wind : wind),
  ];
  return [
    ...knacks,
    when(
      hasEffect(position, 'fireOnTheRoll', ship.id),
      'Fire on the Roll',
      sumOf(knacks.filter(({ value }) => value > 0)),
    ),
    when(aim === 'rigging' && target.fullSail, 'target under full sail', 2),
    when(aim === 'rigging' && position.battle.weather === 'calm', 'calm', -2),
  ];
}

function cardModifiers(position: Position, pack: Pack, { ship, bearing, attacking }: Salvo, aim: Aim): Modifier[] {
  const { range, pointBlank } = bearing;
  const chain = aim === 'hull' ? -2 : pointBlank ? 3 : range === 1 ? 2 : range <= 3 ? 1 : 0;
  const isClose = range <= 1 && hasCloseRangeFire(position, ship) && !hasCarronades(position, pack, ship);
  return [
    when(attacking, 'initiative card', cardEffectsOn(position, ship)?.fire ?? 0),
    when(hasEffect(position, 'chainShot', ship.id), 'chain shot', chain),
    when(hasEffect(position, 'masterGunner', ship.id), 'Master Gunner', 2),
    when(isClose, 'Close Range Fire', 1),
  ];
}

/** The modifiers to the roll on the hit table, which together add at most 5. */
export function hitModifiers(
  position: Position,
  pack: Pack,
  salvo: Salvo,
  aim: Aim,
  extra: readonly Modifier[] = [],
): Modifier[] {
  const { ship, target, bearing } = salvo;
  const modifiers = [
    when(ship.anchor || isBattery(ship), isBattery(ship) ? 'battery' : 'anchored', 2),
    when(bearing.swivel === 'offArc', 'outside the arc', -1),
    when(bearing.swivel === 'alongKeel', 'along the keel', -3),
  ];
  // 4.6.1: nothing else counts against a battery.
  if (!isBattery(target)) {
    modifiers.push(...aimModifiers(position, salvo, aim), ...extra);
    if (position.options.initiativeCards) modifiers.push(...cardModifiers(position, pack, salvo, aim));
  }
  return counted([...modifiers, plus('limit of +5', Math.min(0, MOST_ROLL_BONUS - sumOf(modifiers)))]);
}
