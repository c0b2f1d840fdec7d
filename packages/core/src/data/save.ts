import * as z from 'zod';
import type { BaseState } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import type { Catalogue } from '../text/message.js';
import { withoutReasons, withTold } from '../text/reasons.js';
import { checkLimits, isRecord } from './json.js';
import { type Migration, migrateState, type Stored, withMessageIds } from './migration.js';
import { parseShape } from './validate.js';

/** What saving needs to know of a game. */
export interface SaveRules {
  /** The game's id. */
  readonly game: string;
  /** What the game changed with each format: the first turns format 1 into format 2. Only ever append. */
  readonly migrations: readonly Migration[];
  /** The game's words in English, the common ones included. */
  readonly catalogue: Catalogue;
}

/** A save, before it is written as text. */
export interface Save {
  readonly format: number;
  readonly game: string;
  readonly state: unknown;
}

/** The last format in which core changed its own fields, and so the lowest that any game writes. */
const CORE_FORMAT = 2;

const headerSchema = z.object({ format: z.int().min(1), game: z.string() });

const currentFormat = (rules: SaveRules): number => Math.max(CORE_FORMAT, rules.migrations.length + 1);

/** The save of a state. It holds no sentences, so it is the same in every language. */
export const saveOf = (rules: SaveRules, state: BaseState): Save => ({
  format: currentFormat(rules),
  game: rules.game,
  state: withTold(state, withoutReasons),
});

/** The migrations that lead from a format to the present one. */
export const migrationsFrom = (rules: SaveRules, format: number): readonly Migration[] =>
  rules.migrations.slice(format - 1);

/** The state in a save, brought up to the current format but not yet validated. */
export function readSave(rules: SaveRules, save: unknown): { readonly state: unknown; readonly isMigrated: boolean } {
  // The state is measured where it is validated or migrated.
  const { state, ...header } = isRecord(save) ? save : { state: null };
  const { format, game } = parseShape(headerSchema, isRecord(save) ? header : save, 'save');
  if (game !== rules.game) {
    throw new InvalidDataError({ path: 'save.game', message: `is ${quoted(game)}, but this is ${rules.game}` });
  }
  if (format > currentFormat(rules)) {
    const message = `is ${format}, from a later release; this one reads up to format ${currentFormat(rules)}`;
    throw new InvalidDataError({ path: 'save.format', message });
  }
  if (format === currentFormat(rules)) return { state, isMigrated: false };
  checkLimits(state, 'save');
  try {
    const migrated = migrateState(migrationsFrom(rules, format), state as Stored);
    return { state: format === 1 ? withMessageIds(migrated, rules.catalogue) : migrated, isMigrated: true };
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    throw new InvalidDataError({ path: 'save.state', message: `is not a whole state of format ${format}` });
  }
}
