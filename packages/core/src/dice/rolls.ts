import * as z from 'zod';
import type { Params } from '../text/message.js';
import { messageIdSchema, paramsSchema, phrase, reasonSchema } from '../text/tags.js';

/** A d6 reads 1 to 6, and a d10 reads 0 to 9. */
export const dieSchema = z.enum(['d6', 'd10']);

/** A d6 reads 1 to 6, and a d10 reads 0 to 9. */
export type Die = z.infer<typeof dieSchema>;

/** The faces of each die. */
export const FACES: Readonly<Record<Die, readonly number[]>> = {
  d6: [1, 2, 3, 4, 5, 6],
  d10: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
};

/** A modifier as rule code makes it and a frame keeps it, before it is put into words. */
export interface BareModifier {
  /** The id of its reason in the catalogue, such as `modifier.frigates`. */
  readonly id: string;
  /** What it adds. */
  readonly value: number;
  /** The parameters of its reason, if that has any. */
  readonly params?: Params | undefined;
}

/** One addition to a roll or a rating, with its reason. */
export interface Modifier extends BareModifier {
  /** A few words in the engine's language, such as "to leeward". */
  readonly reason: string;
}

/** A roll as an event shows it: the dice, each modifier, their sum, and what was needed. */
export interface Roll<Id extends string = string> {
  /** What it was for, as `engine.rollIds` lists it. A roll that 0.1.0 stored has none. */
  readonly id?: Id | undefined;
  /** Which die. */
  readonly die: Die;
  /** The faces as they fell. */
  readonly dice: readonly number[];
  /** What was added. */
  readonly modifiers: readonly Modifier[];
  /** The dice and the modifiers together. */
  readonly total: number;
  /** The lowest total that succeeds, if it had to be high. */
  readonly atLeast?: number | undefined;
  /** The highest total that succeeds, if it had to be low. */
  readonly atMost?: number | undefined;
}

/**
 * The schema of a modifier in a frame.
 * @describedBy BareModifier
 */
export const bareModifierSchema = z.strictObject({
  id: messageIdSchema.startsWith('modifier.'),
  value: z.number(),
  params: paramsSchema.optional(),
});

/** The schema of a modifier in an event or a view. It reads as `+2 raking`. */
export const modifierSchema: z.ZodType<Modifier> = phrase(
  'modifier',
  bareModifierSchema.extend({ reason: reasonSchema }),
);

/** The dice, each modifier, the total and what was needed. It reads as `3 + 4, +2 raking = 9, needing 8 or more`. */
export const rollSchema: z.ZodType<Roll> = phrase(
  'roll',
  z.strictObject({
    id: messageIdSchema.optional(),
    die: dieSchema,
    dice: z.array(z.int().min(0).max(9)),
    modifiers: z.array(modifierSchema),
    total: z.number(),
    atLeast: z.number().optional(),
    atMost: z.number().optional(),
  }),
);

/** What a roll or draw is for. With manual dice it is the question put to the `'chance'` seat. */
export interface ChanceLabel {
  /** The name under which a rule declares it. */
  readonly id: string;
  /** The parameters of its label. */
  readonly params?: object | undefined;
  /** The rulebook section, where that is not the declared one. */
  readonly rule?: string | undefined;
}

/** What bears on a roll. */
export interface Needs {
  /** What is added. Those of value 0 are dropped from the record. */
  readonly modifiers?: readonly BareModifier[] | undefined;
  /** The lowest total that succeeds. */
  readonly atLeast?: number | undefined;
  /** The highest total that succeeds. */
  readonly atMost?: number | undefined;
}

/** What is rolled. */
export interface RollRequest extends Needs {
  /** Which die. */
  readonly die: Die;
  /** How many are rolled and added; 1 if left out. */
  readonly count?: number | undefined;
}

/** The one door to chance. */
export interface Dice<Label = ChanceLabel> {
  /** Rolls dice and adds the modifiers. */
  roll(request: Label & RollRequest): Roll;
  /** Draws one of the cards or chits that are left, each as likely as another. The caller takes it out. */
  draw<Piece extends string>(label: Label, pieces: readonly Piece[]): Piece;
}

/** One die or draw that is needed now. */
export type Chance =
  | { readonly label: ChanceLabel; readonly die: Die; readonly nth: number; readonly of: number }
  | { readonly label: ChanceLabel; readonly pieces: readonly string[] };

/** What a die or draw gave: the face, or the piece. */
export type ChanceResult = number | string;

/** Gives, for each die or draw, the index of its result. */
export type ChanceSource = (chance: Chance) => number;

/** The equally likely results of a die or draw. */
export const resultsOf = (chance: Chance): readonly ChanceResult[] =>
  'die' in chance ? FACES[chance.die] : chance.pieces;

/** The sum of some modifiers. */
export function sumOf(modifiers: readonly BareModifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}

/** The modifiers that are worth anything. */
export const counted = <Any extends BareModifier>(modifiers: readonly Any[]): Any[] =>
  modifiers.filter(({ value }) => value !== 0);

/** Whether a roll made what it needed. */
export const succeeds = ({ total, atLeast = total, atMost = total }: Roll): boolean =>
  total >= atLeast && total <= atMost;

/** Makes a roll with results from a source. Its modifiers come already worded. */
export function rollWith(
  choose: ChanceSource,
  request: ChanceLabel & RollRequest,
  modifiers: readonly Modifier[],
): Roll {
  const { id, die, count = 1, atLeast, atMost } = request;
  const dice: number[] = [];
  let total = sumOf(modifiers);
  for (let nth = 1; nth <= count; nth++) {
    const face = FACES[die][choose({ label: request, die, nth, of: count })] as number;
    dice.push(face);
    total += face;
  }
  // Adding 0 turns -0, which JSON would lose, into 0.
  if (atMost === undefined) {
    return atLeast === undefined
      ? { id, die, dice, modifiers, total }
      : { id, die, dice, modifiers, total, atLeast: atLeast + 0 };
  }
  const roll = { id, die, dice, modifiers, total, atMost: atMost + 0 };
  return atLeast === undefined ? roll : { ...roll, atLeast: atLeast + 0 };
}

/** Makes a draw with a result from a source. */
export function drawWith<Piece extends string>(
  choose: ChanceSource,
  label: ChanceLabel,
  pieces: readonly Piece[],
): Piece {
  if (pieces.length === 0) throw new Error(`Nothing is left to draw for ${label.id}.`);
  return pieces[choose({ label, pieces })] as Piece;
}
