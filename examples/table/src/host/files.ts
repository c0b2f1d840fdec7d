// A file is the library's own record of a match, with the seating beside it.
import { InvalidDataError, importMatch, type Match, parseJson, resumeMatch } from 'age-of-sail/core';
import type { GameId } from '../games/catalogue.js';
import { choiceOf } from './menu.js';
import type { ScenarioChoice } from './protocol.js';
import { type HostedGame, loadRules } from './rules.js';
import { gameNamed, type Sitting, seatingOf } from './sitting.js';

/** As large as a record that the library reads. */
const LARGEST_FILE = 50_000_000;

async function textOf(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error('It is larger than 50 MB.');
  return file.text();
}

const fieldsOf = (text: string): Readonly<Record<string, unknown>> => Object(parseJson(text, 'file', LARGEST_FILE));

/** The text of a file that holds the whole game. */
export const writeFile = ({ match, seating }: Sitting): string =>
  JSON.stringify({ ...JSON.parse(match.export()), seating });

function readRecord({ engine }: HostedGame, text: string): { match: Match; warning: string | null } {
  try {
    return { match: importMatch(engine, text), warning: null };
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    const match = importMatch(engine, text, { from: 'latest' });
    return { match, warning: `Opened at its latest position, without its log. ${error.message}` };
  }
}

/** Opens a record or a plain save of any of the games. */
export async function readFile(file: Blob): Promise<{ sitting: Sitting; warning: string | null }> {
  const text = await textOf(file);
  const fields = fieldsOf(text);
  const id = gameNamed(fields.game);
  const game = await loadRules(id);
  const { match, warning } =
    'record' in fields
      ? readRecord(game, text)
      : { match: resumeMatch(game.engine, game.engine.loadGame(text)), warning: null };
  return { sitting: { id, game, match, seating: seatingOf(match, fields.seating) }, warning };
}

/** Opens a scenario of the user's own, and has the engine try it. */
export async function readScenario(id: GameId, file: Blob): Promise<ScenarioChoice> {
  const scenario = fieldsOf(await textOf(file));
  return choiceOf((await loadRules(id)).engine, String(scenario.title), scenario);
}
