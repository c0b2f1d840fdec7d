import type { Roll } from '@age-of-sail/core';
import { defineRule, must, nearestFrame, succeeds, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { modifyFields, rerollFields } from '../../model/effects.js';
import { shipOf } from '../../model/look-ups.js';
import { cardId, type RollKind, shipId } from '../../model/terms.js';
import { MOST_ON_A_ROLL, type Throw } from '../../model/throw.js';
import { eachDie, type RollRules } from '../basics/dice.js';
import { disengageRoll } from '../boarding/disengage.js';
import { grappleRoll } from '../boarding/grapple.js';
import { meleeRoll } from '../boarding/round.js';
import { type Effect, effect, type Frame, type Game, modifier } from '../builders.js';
import { fireAboardRoll } from '../damage/fire-aboard.js';
import { moraleRoll } from '../damage/morale.js';
import { attackRoll, defenseRoll } from '../gunnery/broadside.js';
import { chaserRoll } from '../gunnery/chasers.js';
import { doubleShotRoll } from '../gunnery/double-shot.js';
import { damageRoll } from '../gunnery/effects.js';
import { fireFightingRoll } from '../housekeeping/fire-fighting.js';
import { repairRoll } from '../housekeeping/repair.js';
import { ruinedSectionsRoll } from '../housekeeping/ruined-sections.js';
import { sailChangeRoll } from '../housekeeping/sail.js';
import { strikeRoll } from '../housekeeping/strike.js';
import { strainRoll } from '../maneuver/bonus-move.js';
import { tackRoll } from '../maneuver/irons.js';
import { initiativeRoll } from '../speed/initiative.js';
import { hullBonusRoll } from '../speed/speeds.js';

const parts = defineRule({
  sections: ['1.7.4', '1.7.5'],
  effects: {
    /** Adds to a ship's dice in the roll that cards are being played on, if there is one. A house rule has `rolls` for this. */
    modify: {
      ship: shipId,
      ...modifyFields,
      /** The card that is given as the reason. */
      card: cardId.optional(),
    },
    /** Rolls again some of a ship's dice, if cards are being played on a roll that she has just made. */
    reroll: { ship: shipId, ...rerollFields },
  },
  rolls: {
    /** The dice that an effect rolls again. They keep the modifiers of their roll. */
    reroll: { rule: '1.7.5', ship: shipId },
  },
  modifiers: {
    /** An effect on the roll, and the card that had it. */
    card: { rule: '1.7.2', card: cardId.optional() },
  },
});

/** Each roll that cards can change, as its own rule has it. */
export const ROLLS: Readonly<Record<RollKind, RollRules>> = {
  initiative: initiativeRoll,
  hullBonus: hullBonusRoll,
  tack: tackRoll,
  attack: attackRoll,
  defense: defenseRoll,
  damage: damageRoll,
  doubleShot: doubleShotRoll,
  morale: moraleRoll,
  fireAboard: fireAboardRoll,
  grapple: grappleRoll,
  melee: meleeRoll,
  strain: strainRoll,
  fireFighting: fireFightingRoll,
  repair: repairRoll,
  ruinedSections: ruinedSectionsRoll,
  strike: strikeRoll,
  sailChange: sailChangeRoll,
  disengage: disengageRoll,
  chaser: chaserRoll,
};

/** A ship's dice as they lie, each with its discard. The damage dice are one roll, whose modifiers have the discards. */
function rollsAsTheyLie(
  game: Game,
  roll: Roll,
  faces: readonly number[],
  { bonuses, bonusValue, contrary }: Throw,
): Roll[] {
  if (roll.id === 'damage')
    return [{ ...roll, dice: faces, total: sumBy(faces, (face) => face) + sumOf(roll.modifiers) }];
  if (bonuses === 0) return eachDie(roll, faces);
  const [usual, other] = game.explain([modifier('discard', bonusValue), modifier('discard', -bonusValue)]);
  return [
    ...eachDie(roll, faces.slice(0, bonuses - contrary), usual),
    ...eachDie(roll, faces.slice(bonuses - contrary, bonuses), other),
    ...eachDie(roll, faces.slice(bonuses)),
  ];
}

/** The rolls of dice that have been thrown, as cards have left them. */
export function rollsOf(game: Game, id: RollKind, lying: Throw): Roll[] {
  const faces = must(lying.faces);
  const roll: Roll = { id, die: 'd6', dice: faces, modifiers: game.explain(lying.modifiers), total: 0 };
  return rollsAsTheyLie(game, lying.needs === null ? roll : { ...roll, atLeast: lying.needs }, faces, lying);
}

function announce(game: Game, purpose: RollKind, ship: string, rolls: readonly Roll[]): void {
  game.emit({ type: 'rolled', rule: ROLLS[purpose].rule, purpose, ship, rolls, needs: rolls[0]?.atLeast ?? null });
}

/** Throws one ship's dice, with the cards that were declared for them. `whole` has what they share, house rules included. */
export function throwDice(
  game: Game,
  { roll: id, chasers }: Frame<'roll'>,
  planned: Throw,
): { whole: Roll; rolls: Roll[] } {
  const { ship, dice: count, needs, bonuses, bonusValue, contrary } = planned;
  const modifiers =
    id === 'damage'
      ? [...planned.modifiers, modifier('discard', (bonuses - 2 * contrary) * bonusValue)]
      : planned.modifiers;
  const atLeast = needs ?? undefined;
  const whole = game.roll(
    id === 'chaser'
      ? { id, params: { ship, end: must(chasers).end }, die: 'd6', count, modifiers, atLeast }
      : { id, params: { ship }, die: 'd6', count, modifiers, atLeast },
  );
  const rolls = rollsAsTheyLie(game, whole, ROLLS[id].reroll?.(game, planned, whole) ?? whole.dice, planned);
  announce(game, id, ship, rolls);
  return { whole, rolls };
}

/** Changes a ship's dice in the roll that is waiting, and tells how they then lie if they have been thrown. */
function changeThrow(game: Game, ship: string, change: (planned: Throw, kind: RollKind) => Throw): void {
  const { id } = shipOf(game.state, ship);
  const frame = nearestFrame(game.state, 'roll');
  const before = frame?.throws.find((it) => it.ship === id);
  if (!frame || !before) return;
  const after = change(before, frame.roll);
  game.amend('roll', { throws: frame.throws.map((it) => (it === before ? after : it)) });
  if (after.faces && after !== before) announce(game, frame.roll, id, rollsOf(game, frame.roll, after));
}

/** The places of the dice that a reroll names. A roll that needs no number has no failures or successes. */
function placesOf(game: Game, kind: RollKind, lying: Throw, which: Effect<'reroll'>['which']): number[] {
  const { faces = [], needs } = lying;
  if (which === 'all' || faces.length === 0) return [...faces.keys()];
  if (which === 'lowest' || which === 'highest')
    return [faces.indexOf(which === 'lowest' ? Math.min(...faces) : Math.max(...faces))];
  return needs === null
    ? []
    : rollsOf(game, kind, lying).flatMap((roll, place) => (succeeds(roll) === (which === 'successes') ? place : []));
}

/** Dice are thrown with the cards that were declared for them, and some cards change them afterwards. */
export const throwing = parts.with(
  effect('modify', (game, { ship, by, card }) =>
    changeThrow(game, ship, (planned) => {
      // One place is kept for the discards on the damage roll.
      if (by === 0 || planned.modifiers.length >= MOST_ON_A_ROLL - 1) return planned;
      return { ...planned, modifiers: [...planned.modifiers, modifier('card', by, card ? { card } : {})] };
    }),
  ),
  effect('reroll', (game, { ship, which }, rule) =>
    changeThrow(game, ship, (lying, kind) => {
      const [faces = [], places] = [lying.faces, placesOf(game, kind, lying, which)];
      if (places.length === 0) return lying;
      game.emit({ type: 'rerolled', rule, ship, faces: places.map((place) => must(faces[place])) });
      const { dice } = game.roll({ id: 'reroll', params: { ship }, die: 'd6', count: places.length });
      return { ...lying, faces: faces.map((face, place) => dice[places.indexOf(place)] ?? face) };
    }),
  ),
);
