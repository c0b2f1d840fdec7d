import * as z from 'zod';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { parseJson } from './json.js';
import { parseShape } from './validate.js';

/** Turns a saved state of one format into one of the next. Its input has not been validated. */
export type Migration = (state: unknown) => unknown;

/** What saving needs to know of a game. */
export interface SaveRules {
  /** The game's id. */
  readonly game: string;
  /** One step for each past format, oldest first: the first turns format 1 into format 2. Only ever append. */
  readonly migrations: readonly Migration[];
}

const saveSchema = z.object({ format: z.int().min(1), game: z.string(), state: z.unknown() });

const currentFormat = (rules: SaveRules): number => rules.migrations.length + 1;

/** The text of a save. */
export function writeSave(rules: SaveRules, state: unknown): string {
  return JSON.stringify({ format: currentFormat(rules), game: rules.game, state });
}

/** The state in a save, brought up to the current format but not yet validated. */
export function readSave(rules: SaveRules, text: string): unknown {
  const { format, game, state } = parseShape(saveSchema, parseJson(text, 'save'), 'save');
  if (game !== rules.game) {
    throw new InvalidDataError({ path: 'save.game', message: `is ${quoted(game)}, but this is ${rules.game}` });
  }
  if (format > currentFormat(rules)) {
    const message = `is ${format}, from a later release; this one reads up to format ${currentFormat(rules)}`;
    throw new InvalidDataError({ path: 'save.format', message });
  }
  try {
    return rules.migrations.slice(format - 1).reduce((migrated, migrate) => migrate(migrated), state);
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    throw new InvalidDataError({ path: 'save.state', message: `is not a whole state of format ${format}` });
  }
}
