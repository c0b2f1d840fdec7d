// Every roll that a card can change goes through a `roll` frame, which asks for cards and then throws the dice.

import type { Modifier, Roll } from '@age-of-sail/core';
import { type BareModifier, counted, defineRule, modifierSchema, rollSchema, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { initiativeLast } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { countSchema, MAX_DICE, type RollKind, rollKindSchema, shipId } from '../../model/terms.js';
import type { Throw } from '../../model/throw.js';
import { eventExtras, type Frame, type FramePlace, type Game, type State } from '../builders.js';

const parts = defineRule({
  sections: ['1.7.4'],
  events: {
    /** Dice were rolled for a ship. */
    rolled: {
      /** What they were for. */
      purpose: rollKindSchema,
      ship: shipId,
      /** Each is judged by itself. The damage roll is one, of three dice. */
      rolls: z.array(rollSchema).max(MAX_DICE),
      /** The modified result that succeeds, if the roll has one. */
      needs: z.int().nullable(),
      extra: {
        /** The roll, if there is just one. */
        only: rollSchema.optional(),
        /** The dice as they fell. */
        faces: z.array(z.int()),
        /** What was added to every die. */
        shared: z.array(modifierSchema),
        /** How many of the first dice alone had a discard raise them. */
        raised: countSchema,
        /** How many of the next dice alone had a discard lower them. */
        lowered: countSchema,
        /** How many made what was needed. */
        successes: countSchema,
      },
    },
  },
});

/** One ship's dice, once thrown. */
export interface Thrown {
  readonly ship: Ship;
  readonly rolls: readonly Roll[];
  /** The first roll's modified result. */
  readonly total: number;
  readonly successes: number;
}

/** What a rule says of a roll of its own that cards can change. */
export interface RollRules {
  /** The section that calls for it. */
  readonly rule: string;
  /** Where it can lie on the agenda. */
  readonly place: FramePlace;
  /** Present if several ships throw at once. */
  readonly isShared?: true;
  /** Present if it is read from a table, or against another, and so needs no number. */
  readonly isOpenEnded?: true;
  /** What its frame must name. */
  readonly about?: 'attack' | 'track' | 'chasers';
  /** Whether a ship has cause to make it, in a state from outside. */
  hasCause?(state: State, ship: Ship, frame: Frame<'roll'>, planned: Throw): boolean;
  /** The faces that stand, where some are rolled again. */
  reroll?(game: Game, planned: Throw, natural: Roll): readonly number[];
  /** What follows from it. */
  result(game: Game, thrown: readonly [Thrown, ...Thrown[]], frame: Frame<'roll'>): void;
}

const NO_CARDS: Throw['cards'] = [];

/** A ship's dice, before any card. */
export const throwOf = (ship: Ship, dice: number, modifiers: readonly BareModifier[], needs: number | null): Throw => ({
  ship: ship.id,
  dice,
  modifiers: counted(modifiers),
  needs,
  bonuses: 0,
  bonusValue: 1,
  contrary: 0,
  oddDie: 0,
  cards: NO_CARDS,
});

/** Schedules a roll, if it has any dice. The side without the initiative declares its cards first (1.7.3). */
export function scheduleRoll(
  game: Game,
  kind: RollKind,
  all: readonly Throw[],
  { attack = null, track = null, chasers }: Partial<Pick<Frame<'roll'>, 'attack' | 'track' | 'chasers'>> = {},
): void {
  const throws = all.filter(({ dice }) => dice > 0);
  if (throws.length === 0) return;
  const frame = { kind: 'roll', roll: kind, throws, asking: initiativeLast(game.state), attack, track } as const;
  game.next(chasers ? { ...frame, chasers } : frame);
}

/** Dice that are each judged alone, with the modifiers and the threshold of the roll that they were thrown in. */
export function eachDie({ id, modifiers, atLeast }: Roll, faces: readonly number[], more?: Modifier): Roll[] {
  const all = more ? [...modifiers, more] : modifiers;
  const net = sumOf(all);
  // Dice that fell alike share one roll, since every roll of an event is frozen.
  const byFace: Roll[] = [];
  return faces.map((face) => {
    byFace[face] ??=
      atLeast === undefined
        ? { id, die: 'd6', dice: [face], modifiers: all, total: face + net }
        : { id, die: 'd6', dice: [face], modifiers: all, total: face + net, atLeast };
    return byFace[face];
  });
}

const isDiscard = ({ id }: Modifier): boolean => id === 'modifier.discard';

/** A ship's dice are thrown together, and each succeeds or fails by itself. */
export const dice = parts.with(
  eventExtras('rolled', ({ rolls, needs }) => {
    const [first] = rolls;
    const changed = (by: number): number =>
      rolls.filter(({ modifiers }) => modifiers.some((it) => isDiscard(it) && it.value === by)).length;
    const isAlike = changed(1) === rolls.length || changed(-1) === rolls.length;
    return {
      ...(first && rolls.length === 1 && { only: needs === null ? first : { ...first, atLeast: needs } }),
      faces: rolls.flatMap((roll) => roll.dice),
      shared: first?.modifiers.filter((it) => isAlike || !isDiscard(it)) ?? [],
      raised: isAlike ? 0 : changed(1),
      lowered: isAlike ? 0 : changed(-1),
      successes: rolls.filter(({ total }) => needs !== null && total >= needs).length,
    };
  }),
);
