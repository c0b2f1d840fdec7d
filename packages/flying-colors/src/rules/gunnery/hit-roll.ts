import { type BareModifier, counted, defineRule, sumOf } from '@age-of-sail/core/authoring';
import { hasEffect } from '../../model/card-events.js';
import { isSameNation } from '../../model/nations.js';
import type { Position } from '../../model/position.js';
import { isBattery } from '../../model/ships.js';
import type { Aim } from '../../model/shots.js';
import type { Pack } from '../../pack/schema.js';
import { modifier, when } from '../builders.js';
import { cardEffectsOn } from '../command/out-of-command.js';
import { hasCarronades } from './carronades.js';
import { hasCloseRangeFire, type Salvo, windward } from './firepower.js';

const parts = defineRule({
  sections: ['3.7.7', '3.7.6'],
  modifiers: {
    /** She fires from her anchor. */
    anchored: {},
    /** Swivels fire outside the broadside arc (3.7.5.1). */
    outsideTheArc: {},
    /** Swivels fire dead ahead or astern (3.7.5.1). */
    alongTheKeel: {},
    /** A British ship fires at the hull. */
    britishGunnery: {},
    /** A French ship fires at the rigging. */
    frenchGunnery: {},
    /** She heels away from the target, and so fires high (3.7.6). */
    toWindward: {},
    /** She heels towards the target, and so fires low (3.7.6). */
    toLeeward: {},
    /** There is more rigging to hit. */
    targetUnderFullSail: {},
    /** Card 24, which doubles what her nation and the wind add. */
    fireOnTheRoll: {},
    /** A card's load, for the rigging at short range. */
    chainShot: {},
    /** Card 23. */
    masterGunner: {},
    /** Takes off whatever the others add beyond 5. */
    limit: {},
  },
});

const MOST_ROLL_BONUS = 5;

function aimModifiers(position: Position, salvo: Salvo, aim: Aim): BareModifier[] {
  const { ship, target } = salvo;
  const wind = windward(position, salvo);
  const isHerHabit = isSameNation(ship.nation, aim === 'hull' ? 'british' : 'french') && !isBattery(ship);
  const onTheRoll = [
    when(isHerHabit, aim === 'hull' ? 'britishGunnery' : 'frenchGunnery', 1),
    modifier(wind > 0 ? 'toWindward' : 'toLeeward', aim === 'hull' ? -wind : wind),
  ];
  return [
    ...onTheRoll,
    when(
      hasEffect(position, 'fireOnTheRoll', ship.id),
      'fireOnTheRoll',
      sumOf(onTheRoll.filter(({ value }) => value > 0)),
    ),
    when(aim === 'rigging' && target.fullSail, 'targetUnderFullSail', 2),
    when(aim === 'rigging' && position.battle.weather === 'calm', 'calm', -2),
  ];
}

function cardModifiers(position: Position, pack: Pack, { ship, bearing, attacking }: Salvo, aim: Aim): BareModifier[] {
  const { range, pointBlank } = bearing;
  const chain = aim === 'hull' ? -2 : pointBlank ? 3 : range === 1 ? 2 : range <= 3 ? 1 : 0;
  const isClose = range <= 1 && hasCloseRangeFire(position, ship) && !hasCarronades(position, pack, ship);
  return [
    when(attacking, 'initiativeCard', cardEffectsOn(position, ship)?.fire ?? 0),
    when(hasEffect(position, 'chainShot', ship.id), 'chainShot', chain),
    when(hasEffect(position, 'masterGunner', ship.id), 'masterGunner', 2),
    when(isClose, 'closeRangeFire', 1),
  ];
}

/** The modifiers to the roll on the hit table, which together add at most 5. */
export function hitModifiers(
  position: Position,
  pack: Pack,
  salvo: Salvo,
  aim: Aim,
  extra: readonly BareModifier[] = [],
): BareModifier[] {
  const { ship, target, bearing } = salvo;
  const modifiers = [
    when(ship.anchor || isBattery(ship), isBattery(ship) ? 'battery' : 'anchored', 2),
    when(bearing.swivel === 'offArc', 'outsideTheArc', -1),
    when(bearing.swivel === 'alongKeel', 'alongTheKeel', -3),
  ];
  // 4.6.1: nothing else counts against a battery.
  if (!isBattery(target)) {
    modifiers.push(...aimModifiers(position, salvo, aim), ...extra);
    if (position.options.initiativeCards) modifiers.push(...cardModifiers(position, pack, salvo, aim));
  }
  return counted([...modifiers, modifier('limit', Math.min(0, MOST_ROLL_BONUS - sumOf(modifiers)))]);
}

/** What is added to the roll on the hit table. */
export const hitRoll = parts.with();
