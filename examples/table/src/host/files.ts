// A file is the library's own record of a match, with the seating beside it.

import { importMatch, parseJson, resumeMatch } from 'age-of-sail/core';
import { GAME_IDS, type GameId } from '../games/catalogue.js';
import { battlesFor } from './battles.js';
import type { Kept } from './database.js';
import { choiceOf } from './menu.js';
import { rulesWith } from './packs.js';
import type { ScenarioChoice } from './protocol.js';
import { loadRules } from './rules.js';
import { gameNamed, type Sitting, seatingOf } from './sitting.js';
import { say } from './words.js';

/** As large as a record that the library reads. */
const LARGEST_FILE = 50_000_000;

async function textOf(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error(say('tooLarge'));
  return file.text();
}

const fieldsOf = (text: string): Readonly<Record<string, unknown>> => Object(parseJson(text, 'file', LARGEST_FILE));

/** A file that holds the whole game. The record is not parsed, so that even a damaged one can be saved. */
export const writeFile = ({ summary, record }: Kept): Blob =>
  new Blob([`{"seating":${JSON.stringify(summary.seating)},`, record.slice(1)], { type: 'application/json' });

/** Opens a record or a plain save of any of the games. Only the table's own files say who plays. */
export async function readFile(file: Blob): Promise<{ readonly sitting: Sitting; readonly isSeated: boolean }> {
  const text = await textOf(file);
  const fields = fieldsOf(text);
  const id = gameNamed(fields.game);
  const game = await rulesWith(id, fields.ownPack);
  const { engine } = game;
  const match = 'record' in fields ? importMatch(engine, text) : resumeMatch(engine, engine.loadGame(text));
  const battles = await battlesFor(match, 'record' in fields ? text : undefined);
  return {
    sitting: { id, game, match, seating: seatingOf(match, fields.seating), battles },
    isSeated: 'seating' in fields,
  };
}

/** Opens a scenario of the user's own, and has the engine try it. */
export async function readScenario(id: GameId, file: Blob, pack: unknown): Promise<ScenarioChoice> {
  const scenario = fieldsOf(await textOf(file));
  if ('record' in scenario || 'state' in scenario) throw new Error(say('saveAsScenario'));
  const { engine } = await rulesWith(id, pack);
  if (!engine.scenarioSchema.safeParse(scenario).success) {
    const games = await Promise.all(GAME_IDS.map(loadRules));
    const other = games.find((game) => game.engine.scenarioSchema.safeParse(scenario).success);
    if (other) throw new Error(say('otherScenario', { game: other.engine.title }));
  }
  return choiceOf(engine, String(scenario.title), scenario);
}
