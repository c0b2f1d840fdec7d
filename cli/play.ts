import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { autoplay, type BaseState } from 'age-of-sail/core';
import { gameNamed } from './games.js';
import { type LanguageFlags, voiceFor } from './language.js';
import { Story, tellAll } from './narrate.js';
import { checkDestination, writeRecord } from './record-file.js';
import { prepare, readJob, type SetupFlags, titleOf } from './setup.js';
import { say } from './terminal.js';

interface PlayFlags extends SetupFlags, LanguageFlags {
  readonly all?: boolean;
  readonly record?: string;
}

/** From now on, Ctrl-C or the like asks the game to stop instead of ending the process. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      controller.abort();
    });
  }
  return controller.signal;
}

/** Plays computer against computer, and tells the story. A game that is stopped is recorded as far as it went. */
export async function play(id: string, scenario: string | undefined, flags: PlayFlags): Promise<void> {
  const { record } = flags;
  const job = await readJob(id, scenario, flags);
  const game = await gameNamed(job.game).load();
  const { engine: english, seed, begin, players } = await prepare(job);
  const voice = await voiceFor(game, english, flags);
  const { engine } = voice;
  if (record !== undefined) await checkDestination(record);
  const stop = record === undefined ? undefined : interruption();
  const story = new Story(flags.all ? tellAll : game.narrate, voice);
  const tell = (state: BaseState): void => {
    if (state.events.length === 0) return;
    const view = engine.viewFor(state, null);
    const entries = view.events.map((event) => ({ turn: view.turn, event, ...engine.eventMessage(view, event) }));
    story.add(entries, view);
  };
  let match = begin(seed);
  let { state } = match;
  say(voice.words.heading(engine.title, titleOf(engine, job, voice.words), seed));
  say();
  try {
    tell(state);
    for (const step of autoplay(engine, state, { players, seed })) {
      if (record !== undefined) match = match.play(step.action);
      state = step.state;
      tell(state);
      // Signals are heard only between turns of the event loop.
      await setImmediate();
      if (stop?.aborted) break;
    }
    story.end(engine.viewFor(state, null));
  } finally {
    if (record !== undefined) await writeRecord(record, match.export());
  }
}
