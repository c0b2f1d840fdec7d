import * as z from 'zod';
import { type Source, sourceSchema } from '../data/sources.js';
import { type Dice, type Die, dieSchema, type Roll, type RollRequest } from './rolls.js';

/** A printed table: one result for each total, from `first` upwards. */
export interface Table<Result> {
  /** Where its values come from. */
  readonly source: Source;
  /** The die that is rolled on it. */
  readonly die: Die;
  /** The total that reads the first row. */
  readonly first: number;
  /** The results, lowest total first. */
  readonly rows: readonly Result[];
}

/**
 * The schema of a table whose rows hold `result`.
 * @describedBy Table
 */
export function tableSchema<Result extends z.ZodType>(
  result: Result,
): z.ZodObject<
  { source: typeof sourceSchema; die: typeof dieSchema; first: z.ZodInt; rows: z.ZodArray<Result> },
  z.core.$strict
> {
  return z.strictObject({
    source: sourceSchema,
    die: dieSchema,
    first: z.int().min(-100).max(100),
    rows: z.array(result).min(1).max(200),
  });
}

/** The value, kept between two bounds. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** The row for a total. A total off either end reads the end row, and a fraction is dropped. */
export function lookUp<Result>(table: Pick<Table<Result>, 'first' | 'rows'>, total: number): Result {
  return table.rows[clamp(Math.floor(total) - table.first, 0, table.rows.length - 1)] as Result;
}

/** Rolls the table's die and reads the result. */
export function rollOn<Label, Result>(
  dice: Dice<Label>,
  table: Table<Result>,
  request: NoInfer<Label> & Omit<RollRequest, 'die'>,
): { readonly roll: Roll; readonly result: Result } {
  const roll = dice.roll({ die: table.die, ...request });
  return { roll, result: lookUp(table, roll.total) };
}
