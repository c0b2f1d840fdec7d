import type { Roll } from '@age-of-sail/core';
import { type BareModifier, counted, defineRule, must, rollSchema, sumOf } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import type { Attack } from '../../model/position.js';
import type { Ship } from '../../model/ship.js';
import {
  type Adjustments,
  type Aim,
  adjustmentsSchema,
  type Battery,
  countSchema,
  divided,
  type End,
  otherBattery,
  type Shot,
  shipId,
} from '../../model/terms.js';
import type { Throw } from '../../model/throw.js';
import { leeSide } from '../../model/wind.js';
import { bandIndex, bandOf } from '../../pack/look-ups.js';
import type { Pack } from '../../pack/schema.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forMorale } from '../basics/ratings.js';
import { type Context, type Frame, type Game, modifier, when } from '../builders.js';
import { FIRING } from '../places.js';

const parts = defineRule({
  sections: ['11.4.8', '11.4.9', '11.4.11'],
  events: {
    /** An attack's net hits, and the hits that they make on each track. */
    attackResolved: {
      ship: shipId,
      /** The ship that was fired at. */
      target: shipId,
      /** The hits that the defense left. */
      netHits: countSchema,
      /** Rigging hits. */
      rigging: countSchema,
      /** Hull hits. */
      hull: countSchema,
      /** Crew hits. */
      crew: countSchema,
      /** What changed the table's hits, if anything did (11.4.9). An event that 0.1.0 stored does not say. */
      adjustments: adjustmentsSchema.optional(),
    },
    /** The odd-coloured damage die was read on the morale effects table. */
    moraleEffect: {
      rule: '11.4.11',
      /** The ship that was hit. */
      ship: shipId,
      roll: rollSchema,
      /** The dice of her morale check, if any. */
      dice: countSchema,
    },
  },
  rolls: {
    /** The three dice that are read on the damage effects table. The last is the odd-coloured one. */
    damage: { ship: shipId },
  },
  modifiers: {
    /** The guns on her lee side point low. */
    firingToLeeward: {},
    /** The guns on her weather side point high. */
    firingToWindward: {},
    /** A handy crew aims high. */
    handyHigh: {},
    /** A handy crew aims low. */
    handyLow: {},
    /** A fair crew aims high. */
    fairHigh: {},
    /** A fair crew aims low. */
    fairLow: {},
  },
});

/** Two dice of one colour, and an odd one (11.4.8). */
export const DAMAGE_DICE = 3;

/** How far a crew's morale moves the damage roll toward what it aims at (11.4.8). */
const STEADINESS = { handy: 2, fair: 1, unfit: 0, strikeCheck: 0 } as const;

/** The modifiers to the total of the three damage dice (11.4.8). */
export function damageModifiers({ heading, morale }: Ship, battery: Battery, aim: Aim, wind: number): BareModifier[] {
  const lee = leeSide(heading, wind);
  const crew = morale === 'handy' ? 'handy' : 'fair';
  return counted([
    when(lee === battery, 'firingToLeeward', -1),
    when(lee === otherBattery(battery), 'firingToWindward', 1),
    aim === 'high' ? modifier(`${crew}High`, STEADINESS[morale]) : modifier(`${crew}Low`, -STEADINESS[morale]),
  ]);
}

/** The hits that one attack does to each track. */
export interface Damage {
  readonly rigging: number;
  readonly hull: number;
  readonly crew: number;
}

/** The total from which a column's header gives the fire dice (11.5). */
const HEADER_FROM = 11;

/** Reads the damage effects table (11.4.8). */
export function tableDamage(pack: Pack, hits: number, total: number): Damage {
  const { columns, rows } = pack.damageEffects;
  const [rigging, hull, crew] = must(bandOf(rows, total).cells[bandIndex(columns, hits)]);
  return { rigging, hull, crew };
}

interface Aimed {
  readonly aim: Aim;
  readonly shot: Shot | null;
  readonly rake: End | null;
}

const adjustmentsOf = ({ aim, shot, rake }: Aimed, sail: Ship['sail']): Adjustments => ({
  isHalved: aim === 'high' && sail === 'fighting',
  chain: shot === 'chain' ? aim : null,
  isRake: aim === 'low' && shot !== 'chain' && rake === 'stern',
});

/** Adjusts the table's hits for the target's sail, the shot and a stern rake (11.4.9, 11.8). */
export function adjustedDamage({ rigging, hull, crew }: Damage, attack: Aimed, sail: Ship['sail']): Damage {
  const { isHalved, chain, isRake } = adjustmentsOf(attack, sail);
  const aloft = isHalved ? divided(rigging, 2) : rigging;
  if (chain) return { rigging: chain === 'high' ? aloft + 1 : aloft, hull: 0, crew };
  return { rigging: aloft, hull: isRake ? divided(3 * hull, 2) : hull, crew };
}

/** Reads the morale effects table: the dice of the morale check (11.4.11). */
export function moraleDice(pack: Pack, hits: number, oddDie: number): number {
  const { columns, rows } = pack.moraleEffects;
  return must(bandOf(rows, oddDie).cells[bandIndex(columns, hits)]);
}

/** The dice of the check for fire (11.5). */
export function fireDice(pack: Pack, hits: number, total: number): number {
  const column = bandOf(pack.damageEffects.columns, hits);
  return total >= HEADER_FROM ? column.headerFireDice : column.footerFireDice;
}

/** The attack that a frame is about, with its place in the impulse's list and its two ships. */
export function attackOf(
  { state }: Context,
  frame: Frame<'roll' | 'attack'>,
): { place: number; attack: Attack; ship: Ship; target: Ship } {
  const place = must(frame.attack);
  const attack = must(state.attacks[place]);
  return { place, attack, ship: shipOf(state, attack.ship), target: shipOf(state, attack.target) };
}

function announce(
  game: Game,
  { ship, target, hits, damage: { rigging, hull, crew } }: Attack,
  adjustments?: Adjustments,
): void {
  const event = { type: 'attackResolved', rule: '11.4.8', ship, target, netHits: hits, rigging, hull, crew } as const;
  game.emit(adjustments && Object.values(adjustments).some(Boolean) ? { ...event, adjustments } : event);
}

/** Net hits call for the damage roll (11.4.8). The usual discard helps it toward what was aimed at. */
export function rollForDamage(game: Game, frame: Frame<'roll'>, hits: number): void {
  const { place, attack, ship } = attackOf(game, frame);
  game.edit('attacks', place).hits = hits;
  const planned = throwOf(ship, DAMAGE_DICE, damageModifiers(ship, attack.battery, attack.aim, game.state.wind), null);
  if (hits === 0) announce(game, must(game.state.attacks[place]));
  else scheduleRoll(game, 'damage', [{ ...planned, bonusValue: attack.aim === 'high' ? 1 : -1 }], { attack: place });
}

/** The last damage die is the odd-coloured one (11.4.11). */
function oddDieOf(game: Game, { id, dice }: Roll, { oddDie }: Throw, target: Ship): Roll {
  const face = must(dice.at(-1));
  const modifiers = game.explain(counted([forMorale(target), modifier('discard', oddDie)]));
  return { id, die: 'd6', dice: [face], modifiers, total: face + sumOf(modifiers) };
}

/** Reads the tables (11.4.8, 11.4.9, 11.4.11, 11.5). */
export const damageRoll: RollRules = {
  rule: '11.4.8',
  place: FIRING,
  isOpenEnded: true,
  about: 'attack',
  hasCause: (state, ship, { attack }, { dice }) =>
    state.attacks[attack ?? -1]?.ship === ship.id && dice === DAMAGE_DICE,
  result(game, [{ rolls, total }], frame) {
    const { place, attack, target } = attackOf(game, frame);
    const { pack } = game;
    const oddDie = oddDieOf(game, must(rolls[0]), must(frame.throws[0]), target);
    const resolved = {
      ...attack,
      damage: adjustedDamage(tableDamage(pack, attack.hits, total), attack, target.sail),
      moraleDice: moraleDice(pack, attack.hits, oddDie.total),
      fireDice: fireDice(pack, attack.hits, total),
    };
    game.edit('attacks')[place] = resolved;
    announce(game, resolved, adjustmentsOf(attack, target.sail));
    game.emit({ type: 'moraleEffect', rule: '11.4.11', ship: target.id, roll: oddDie, dice: resolved.moraleDice });
  },
};

/** Net hits and three dice give the damage to each track, and the checks that follow. */
export const effects = parts.with();
