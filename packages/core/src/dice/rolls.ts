import * as z from 'zod';
import type { DeepReadonly } from '../data/json.js';
import { signed } from '../english.js';

/** A d6 reads 1 to 6, and a d10 reads 0 to 9. */
export const dieSchema = z.enum(['d6', 'd10']);

/** A d6 reads 1 to 6, and a d10 reads 0 to 9. */
export type Die = z.infer<typeof dieSchema>;

/** The faces of each die. */
export const FACES: Readonly<Record<Die, readonly number[]>> = {
  d6: [1, 2, 3, 4, 5, 6],
  d10: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
};

/** One addition to a roll or a rating, with its reason. */
export const modifierSchema = z.strictObject({
  /** A few words for a log, such as "to leeward". */
  reason: z.string(),
  value: z.number(),
});

/** One addition to a roll or a rating, with its reason. */
export type Modifier = DeepReadonly<z.infer<typeof modifierSchema>>;

/** A roll as an event shows it: the dice, each modifier, and their sum. */
export const rollSchema = z.strictObject({
  die: dieSchema,
  /** The faces as they fell. */
  dice: z.array(z.int().min(0).max(9)),
  modifiers: z.array(modifierSchema),
  /** The dice and the modifiers together. */
  total: z.number(),
});

/** A roll as an event shows it: the dice, each modifier, and their sum. */
export type Roll = DeepReadonly<z.infer<typeof rollSchema>>;

/** What a roll or draw is for. With manual dice it is the question put to the `'chance'` seat. */
export interface ChanceLabel {
  /** A few words that follow "for", such as `Victory's tack`. */
  readonly label: string;
  /** The rulebook section. */
  readonly rule: string;
}

/** A roll to be made. */
export interface RollRequest extends ChanceLabel {
  /** Which die. */
  readonly die: Die;
  /** How many are rolled and added; 1 if left out. */
  readonly count?: number;
  /** What is added. Those of value 0 are dropped from the record. */
  readonly modifiers?: readonly Modifier[];
}

/** The one door to chance. */
export interface Dice {
  /** Rolls dice and adds the modifiers. */
  roll(request: RollRequest): Roll;
  /** Draws one of the cards or chits that are left, each as likely as another. The caller takes it out. */
  draw<Piece extends string>(label: ChanceLabel, pieces: readonly Piece[]): Piece;
}

/** One die or draw that is needed now. */
export type Chance =
  | (ChanceLabel & { readonly die: Die; readonly nth: number; readonly of: number })
  | (ChanceLabel & { readonly pieces: readonly string[] });

/** What a die or draw gave: the face, or the piece. */
export type ChanceResult = number | string;

/** Gives, for each die or draw, the index of its result. */
export type ChanceSource = (chance: Chance) => number;

/** The equally likely results of a die or draw. */
export const resultsOf = (chance: Chance): readonly ChanceResult[] =>
  'die' in chance ? FACES[chance.die] : chance.pieces;

/** The sum of some modifiers. */
export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}

/** Builds dice on a source. */
export function diceFrom(choose: ChanceSource): Dice {
  return {
    roll({ die, count = 1, label, rule, modifiers: all = [] }) {
      const modifiers = all.filter(({ value }) => value !== 0);
      const dice: number[] = [];
      let total = sumOf(modifiers);
      for (let nth = 1; nth <= count; nth++) {
        const face = FACES[die][choose({ die, label, rule, nth, of: count })] as number;
        dice.push(face);
        total += face;
      }
      return { die, dice, modifiers, total };
    },
    draw<Piece extends string>({ label, rule }: ChanceLabel, pieces: readonly Piece[]): Piece {
      if (pieces.length === 0) throw new Error(`Nothing is left to draw for ${label}.`);
      return pieces[choose({ label, rule, pieces })] as Piece;
    },
  };
}

/** A roll in words: `7`, or `3 + 4, +2 raking, -1 calm = 8`. */
export function describeRoll({ dice, modifiers, total }: Roll): string {
  const parts = [dice.join(' + ') || 'no dice', ...modifiers.map(({ value, reason }) => `${signed(value)} ${reason}`)];
  return dice.length === 1 && modifiers.length === 0 ? `${total}` : `${parts.join(', ')} = ${total}`;
}
