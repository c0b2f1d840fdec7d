import { type BaseState, InvalidDataError, importMatch } from 'age-of-sail/core';
import { loadEngine, readJson } from './files.js';
import { gameNamed } from './games.js';
import { narrateGame, tellAll } from './narrate.js';

interface ReplayFlags {
  readonly as?: string;
  readonly all?: boolean;
  readonly latest?: boolean;
  readonly pack?: string;
}

/** Tells the story of a match's record. */
export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { text, data } = readJson(file);
  if (!('record' in data)) throw new InvalidDataError({ path: file, message: "is not a match's record" });
  const engine = await loadEngine(data.game, flags.pack);
  const match = importMatch(engine, text, { from: flags.latest ? 'latest' : 'start' });
  function* states(): Generator<BaseState> {
    let state = match.stateAt(0);
    yield state;
    for (const action of match.actions()) {
      state = action.type === 'concede' ? engine.concede(state, action.player) : engine.applyAction(state, action);
      yield state;
    }
  }
  narrateGame(engine, states(), flags.as ?? null, flags.all ? tellAll : gameNamed(data.game).narrate);
}
