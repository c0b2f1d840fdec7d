// Every roll that a card can change goes through a `roll` frame, which asks for cards and then throws the dice.
import type { Modifier, Roll } from '@age-of-sail/core';
import type { Ship } from '../ship.js';
import { initiativeLast } from '../sides.js';
import type { RollKind, Track } from '../terms.js';
import type { Frame, Game, Throw } from '../types.js';

/** The section that calls for each roll, and the roll's name. */
export const ROLLS: Readonly<Record<RollKind, { readonly rule: string; readonly name: string }>> = {
  initiative: { rule: '6.0', name: 'initiative roll' },
  hullBonus: { rule: '7.0', name: 'hull bonus roll' },
  tack: { rule: '9.1.4', name: 'tack roll' },
  attack: { rule: '11.4.5', name: 'attack roll' },
  defense: { rule: '11.4.7', name: 'defense roll' },
  damage: { rule: '11.4.8', name: 'damage roll' },
  doubleShot: { rule: '11.4.9', name: 'double shot check' },
  morale: { rule: '1.8', name: 'morale check' },
  fireAboard: { rule: '11.5', name: 'check for fire' },
  grapple: { rule: '12.0', name: 'grappling roll' },
  melee: { rule: '15.0', name: 'melee roll' },
  strain: { rule: '16.0', name: 'strain roll' },
  fireFighting: { rule: '17.1', name: 'fire fighting roll' },
  repair: { rule: '17.2', name: 'repair roll' },
  ruinedSections: { rule: '17.3', name: 'morale check for ruined sections' },
  strike: { rule: '17.4', name: 'strike check' },
  sailChange: { rule: '17.5', name: 'sail change roll' },
  disengage: { rule: '17.5', name: 'disengagement roll' },
};

/** One ship's dice, once thrown. */
export interface Thrown {
  readonly ship: Ship;
  readonly rolls: readonly Roll[];
  /** The first roll's modified result. */
  readonly total: number;
  readonly successes: number;
}

/** What follows from a roll. It has at least one throw. */
export type RollResult = (game: Game, thrown: readonly [Thrown, ...Thrown[]], frame: Frame<'roll'>) => void;

const NO_CARDS: Throw['cards'] = [];

/** A ship's dice, before any card. */
export const throwOf = (ship: Ship, dice: number, modifiers: readonly Modifier[], needs: number | null): Throw => ({
  ship: ship.id,
  dice,
  modifiers,
  needs,
  bonuses: 0,
  bonusValue: 1,
  contrary: 0,
  oddDie: 0,
  cards: NO_CARDS,
});

/** Schedules a roll, if it has any dice. §1.7.3 The side without the initiative declares its cards first. */
export function roll(
  game: Game,
  kind: RollKind,
  all: readonly Throw[],
  { attack = null, track = null }: { readonly attack?: number | null; readonly track?: Track | null } = {},
): void {
  const throws = all.filter(({ dice }) => dice > 0);
  if (throws.length > 0)
    game.next({ kind: 'roll', roll: kind, throws, asking: initiativeLast(game.state), attack, track });
}

/** Dice that are each judged alone, with the same modifiers. */
export function eachDie(faces: readonly number[], modifiers: readonly Modifier[], net: number): Roll[] {
  return faces.map((face) => ({ die: 'd6', dice: [face], modifiers, total: face + net }));
}
