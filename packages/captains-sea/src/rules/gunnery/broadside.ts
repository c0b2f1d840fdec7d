import type { Roll } from '@age-of-sail/core';
import { type BareModifier, defineRule, sumOf, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { rangeBetween } from '../../model/grid.js';
import { attackPlaceSchema } from '../../model/position.js';
import type { Ship } from '../../model/ship.js';
import { divided, MAX_DICE, type Shot, shipId } from '../../model/terms.js';
import type { Throw } from '../../model/throw.js';
import { cardOf } from '../../pack/look-ups.js';
import { editShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forMorale } from '../basics/ratings.js';
import { eventExtras, type Frame, type Game, procedure, when } from '../builders.js';
import { checkForFire } from '../damage/fire-aboard.js';
import { hitRigging } from '../damage/rigging.js';
import { FIRING } from '../places.js';
import { partStruck } from './arcs.js';
import { attackDice } from './attacks.js';
import { attackOf, rollForDamage } from './effects.js';

const parts = defineRule({
  sections: ['11.4.5', '11.4.7', '3.2'],
  frames: { attack: { attack: attackPlaceSchema, step: z.enum(['roll', 'apply', 'checkForFire']) } },
  events: {
    /** A ship rolls dice again: defense dice for her hull's strength (11.4.7), or any for an effect. */
    rerolled: {
      rule: '11.4.7',
      ship: shipId,
      /** What those dice showed. */
      faces: z.array(wholeSchema(1, 6)).max(MAX_DICE),
      extra: {
        /** Whether it is for her hull's strength. */
        forHull: z.boolean(),
      },
    },
  },
  rolls: {
    /** A broadside's attack dice. Each that succeeds is a hit. */
    attack: { ship: shipId },
    /** The target's defense dice. Each that succeeds cancels a hit. */
    defense: { rule: '11.4.7', ship: shipId },
    /** The defense dice that a firm or fragile hull rolls again. They keep the defense roll's modifiers. */
    defenseReroll: { rule: '11.4.7', ship: shipId },
  },
  modifiers: {
    /** Chain shot spreads. */
    chainShot: {},
    /** Double shot is twice the iron. */
    doubleShot: {},
    /** A range of 12 or more. */
    longRange: { rule: '11.4.7' },
  },
});

/** The modified die that hits, or cancels a hit (11.4.5, 11.4.7). */
export const TO_HIT = 5;
/** The range from which defense dice get +1 (11.4.7). */
export const LONG_RANGE_FROM = 12;

/** The modifiers to each attack die (11.4.5). */
export const attackModifiers = (ship: Ship, shot: Shot | null): BareModifier[] => [
  forMorale(ship),
  when(shot === 'chain', 'chainShot', 1),
  when(shot === 'double', 'doubleShot', 1),
];

/** The modifiers to each defense die (11.4.7). */
export const defenseModifiers = (range: number): BareModifier[] => [when(range >= LONG_RANGE_FROM, 'longRange', 1)];

/** Hits are rolled (11.4.5), and the defender then rolls against them (11.4.7). */
export const attackRoll: RollRules = {
  rule: '11.4.5',
  place: FIRING,
  about: 'attack',
  hasCause: (state, ship, { attack }) => state.attacks[attack ?? -1]?.ship === ship.id,
  result(game, [{ successes }], frame) {
    const { place, attack, ship, target } = attackOf(game, frame);
    if (successes === 0 || attack.defenseDice === 0) return rollForDamage(game, frame, successes);
    game.edit('attacks', place).hits = successes;
    scheduleRoll(
      game,
      'defense',
      [throwOf(target, attack.defenseDice, defenseModifiers(rangeBetween(ship, target)), TO_HIT)],
      {
        attack: place,
      },
    );
  },
};

/** The face of a defense die that each strength of hull may have to roll again (11.4.7). */
export const REROLLED = { firm: 1, average: 0, fragile: 6 } as const;

/** How many of the dice that show it are rolled again. */
export const rerollsOf = (hull: keyof typeof REROLLED, shown: number): number =>
  hull === 'firm' ? shown : divided(shown, 2);

/** A firm hull rerolls every natural 1, and a fragile one half its natural 6s. The new faces stand (11.4.7). */
function afterRerolls(game: Game, { ship }: Throw, { dice: faces, modifiers, atLeast = 0 }: Roll): readonly number[] {
  const { hullStrength } = cardOf(game.pack, { id: ship });
  if (hullStrength === 'average') return faces;
  const face = REROLLED[hullStrength];
  const places = [...faces.keys()].filter((place) => faces[place] === face);
  const count = rerollsOf(hullStrength, places.length);
  if (count === 0) return faces;
  game.emit({ type: 'rerolled', rule: '11.4.7', ship, faces: Array.from({ length: count }, () => face) });
  const { dice } = game.roll({ id: 'defenseReroll', params: { ship }, die: 'd6', count });
  // Dice with a discard come first. They are the best to reroll, unless a 6 succeeds only with one.
  const chosen = face + sumOf(modifiers) < atLeast ? places.slice(-count) : places.slice(0, count);
  return faces.map((rolled, place) => dice[chosen.indexOf(place)] ?? rolled);
}

/** Each success cancels a hit (11.4.7). */
export const defenseRoll: RollRules = {
  rule: '11.4.7',
  place: FIRING,
  about: 'attack',
  hasCause: (state, ship, { attack }) => state.attacks[attack ?? -1]?.target === ship.id,
  reroll: afterRerolls,
  result: (game, [{ successes }], frame) =>
    rollForDamage(game, frame, Math.max(0, attackOf(game, frame).attack.hits - successes)),
};

/** Marks an attack's hits, and calls for its checks (11.4.10, 11.4.11). */
function markHits(game: Game, frame: Frame<'attack'>): void {
  const { attack, ship, target } = attackOf(game, frame);
  if (attack.hits === 0) return;
  const { rigging, hull, crew } = attack.damage;
  editShip(game, target.id).hitThisTurn = true;
  hitRigging(game, target.id, rigging, '11.4.10');
  if (hull > 0) game.next({ kind: 'hullHits', ship: target.id, part: partStruck(ship, target), hits: hull });
  if (crew > 0) game.next({ kind: 'crewHits', ship: target.id, hits: crew });
  if (attack.moraleDice > 0) game.next({ kind: 'moraleCheck', ship: target.id, dice: attack.moraleDice, penalty: 0 });
  if (attack.fireDice > 0) game.next({ ...frame, step: 'checkForFire' });
}

/** An attack is rolled, its hits are marked, and its target is checked for fire. */
export const broadside = parts.with(
  procedure('attack', {
    place: FIRING,
    validate({ state }, { attack }, report) {
      if (!state.attacks[attack]) report(['attack'], 'is not one of the attacks');
    },
    run(game, frame) {
      const { place, attack, ship, target } = attackOf(game, frame);
      if (frame.step === 'apply') return markHits(game, frame);
      if (frame.step === 'checkForFire') return checkForFire(game, target, attack.fireDice);
      const planned = throwOf(ship, attackDice(attack), attackModifiers(ship, attack.shot), TO_HIT);
      scheduleRoll(game, 'attack', [planned], { attack: place });
    },
  }),
  eventExtras('rerolled', ({ rule }) => ({ forHull: rule === '11.4.7' })),
);
