// How a game says what its printed components look like. Whatever it leaves out is laid out from the schema.
import type { Engine } from 'age-of-sail/core';

/** The columns of a grid, where each row holds a list with an item for each. */
export interface Across {
  /** What the heads measure, such as `Range`. */
  readonly title: string;
  /** The field of a row that holds the list, unless the row is the list itself. */
  readonly field?: string;
  /** The printed heads, from the values of the part that the grid belongs to. */
  heads(part: never): readonly (string | number)[];
}

/** A grid that the pack keeps as a list of cells. Each names its row and its column, and its other fields are its results. */
export interface Matrix {
  /** The field of a cell that names its row. The list of the same name, beside the cells, has the rows. */
  readonly down: string;
  /** The same for its column. */
  readonly across: string;
  /** The heading over the names of a cell's results. */
  readonly layers: string;
}

/** One sheet. */
export interface Chart {
  /** The name on its tab: 31 characters at most. */
  readonly name: string;
  /** What it is, and how to fill it in. */
  readonly note: string;
  /** The heading over the row heads. It makes a table of an object, with a row for each field. */
  readonly down?: string;
  /** The printed row heads of a list: each one, the number of the first, or the field beside it that has that number. */
  readonly heads?: readonly (string | number)[] | number | 'first';
  readonly across?: Across;
  readonly matrix?: Matrix;
  /** The printed names of fields. That of `''` heads a row's only value. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Whether the order of the rows means nothing, so that sorting them is no change. */
  readonly isSortable?: boolean;
}

/** A game's sheets, by the path of what each holds, such as `register.ships`. */
export type SheetLayout = Readonly<Record<string, Chart>>;

/** A game, as its spreadsheets need it. */
export interface LaidOut {
  readonly engine: Engine;
  /** How its printed components are laid out. */
  readonly sheets?: SheetLayout;
}

/** The whole numbers from one to another. */
export const range = (from: number, to: number): readonly number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);
