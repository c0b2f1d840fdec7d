import type { BaseState, Catalogue, Engine, GameTypes } from 'age-of-sail/core';
import type { Layouts } from 'age-of-sail/core/testing';
import type * as z from 'zod';
import type { SheetLayout } from '../spreadsheets/layout.js';
import type { Narrator } from './narrate.js';

/** A game as the command knows it: the exports of its `tooling/command.ts`. */
export interface Game {
  readonly engine: Engine;
  /** Loads its Japanese. */
  japanese(): Promise<{ readonly catalogue: Catalogue }>;
  /** Loads its layouts. */
  testing(): Promise<Layouts<GameTypes, object> & { readonly layoutSchema: Pick<z.ZodObject, 'shape'> }>;
  /** How a workbook of its components is laid out. */
  readonly sheets?: SheetLayout;
  /** The scenario that is played when none is named. */
  readonly scenario: string;
  /** Tells one turn in short. */
  readonly narrate: Narrator;
}

/** A game that is being played, as far as it has gone. */
export interface Progress {
  readonly state: BaseState;
  /** Its record. */
  export(): string;
}
