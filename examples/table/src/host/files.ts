// A file is the library's own record of a match, with the seating beside it.
import { importMatch, parseJson, resumeMatch } from 'age-of-sail/core';
import type { GameId } from '../games/catalogue.js';
import { battlesFor } from './battles.js';
import type { Kept } from './database.js';
import { choiceOf } from './menu.js';
import { rulesWith } from './packs.js';
import type { ScenarioChoice } from './protocol.js';
import { gameNamed, type Sitting, seatingOf } from './sitting.js';

/** As large as a record that the library reads. */
const LARGEST_FILE = 50_000_000;

async function textOf(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error('It is larger than 50 MB.');
  return file.text();
}

const fieldsOf = (text: string): Readonly<Record<string, unknown>> => Object(parseJson(text, 'file', LARGEST_FILE));

/** A file that holds the whole game. The record is not parsed, so that even a damaged one can be saved. */
export const writeFile = ({ summary, record }: Kept): Blob =>
  new Blob([`{"seating":${JSON.stringify(summary.seating)},`, record.slice(1)], { type: 'application/json' });

/** Opens a record or a plain save of any of the games. */
export async function readFile(file: Blob): Promise<Sitting> {
  const text = await textOf(file);
  const fields = fieldsOf(text);
  const id = gameNamed(fields.game);
  const game = await rulesWith(id, fields.ownPack);
  const { engine } = game;
  const match = 'record' in fields ? importMatch(engine, text) : resumeMatch(engine, engine.loadGame(text));
  const battles = await battlesFor(match, 'record' in fields ? text : undefined);
  return { id, game, match, seating: seatingOf(match, fields.seating), battles };
}

/** Opens a scenario of the user's own, and has the engine try it. */
export async function readScenario(id: GameId, file: Blob, pack: unknown): Promise<ScenarioChoice> {
  const scenario = fieldsOf(await textOf(file));
  return choiceOf((await rulesWith(id, pack)).engine, String(scenario.title), scenario);
}
