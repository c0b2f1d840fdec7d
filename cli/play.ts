import { writeFileSync } from 'node:fs';
import { autoplay, type BaseAction, type BaseState, createMatch } from 'age-of-sail/core';
import { gameNamed } from './games.js';
import { narrateGame, tellAll } from './narrate.js';
import { prepare, type SetupFlags } from './setup.js';
import { say } from './terminal.js';

interface PlayFlags extends SetupFlags {
  readonly all?: boolean;
  readonly record?: string;
}

/** Plays computer against computer, and tells the story. */
export async function play(game: string, scenario: string | undefined, flags: PlayFlags): Promise<void> {
  const { engine, setup, title, players } = await prepare(game, scenario, flags);
  const start = createMatch(engine, setup);
  const actions: BaseAction[] = [];
  function* states(): Generator<BaseState> {
    yield start.state;
    for (const { action, state } of autoplay(engine, start.state, { players, seed: setup.seed })) {
      actions.push(action);
      yield state;
    }
  }
  say(`${engine.title}: ${title} (seed "${setup.seed}")`);
  say();
  narrateGame(engine, states(), null, flags.all ? tellAll : gameNamed(game).narrate);
  if (flags.record === undefined) return;
  writeFileSync(flags.record, actions.reduce((match, action) => match.play(action), start).export());
}
