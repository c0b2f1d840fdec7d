import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type AutoplayOptions, autoplay, type Match } from 'age-of-sail/core';
import type { Progress } from './game.js';
import { gameNamed } from './games.js';
import { type LanguageFlags, voiceFor } from './language.js';
import { Story, tellAll } from './narrate.js';
import { checkDestination, writeRecord } from './record-file.js';
import { isCampaign, isStored, prepare, readJob, type SetupFlags, titleOf } from './setup.js';
import { say } from './terminal.js';

interface PlayFlags extends SetupFlags, LanguageFlags {
  readonly all?: boolean;
  readonly record?: string;
  readonly steps?: number;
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

/** Plays a game on, and gives it at the start and after each action. Its history is kept only if it is to be recorded. */
function* playGame(start: Match, options: AutoplayOptions, story: Story, isRecorded: boolean): Generator<Progress> {
  let match = start;
  yield match;
  for (const { action, state } of autoplay(start.engine, start.state, options)) {
    if (isRecorded) match = match.play(action);
    story.tell(state);
    yield { state, export: match.export };
  }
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
  const match = begin(seed, engine);
  const course = isCampaign(match)
    ? (await import('./campaign.js')).playCampaign(match, job, { players, seed, story, voice, all: flags.all === true })
    : playGame(match, { players, seed }, story, record !== undefined);
  say(voice.words.heading(engine.title, titleOf(engine, job, voice.words), seed));
  say();
  if (!isStored(job)) story.tell(match.state);
  let progress: Progress | undefined;
  let steps = 0;
  try {
    for await (progress of course) {
      // Signals are heard only between turns of the event loop.
      await setImmediate();
      if (stop?.aborted || steps++ === flags.steps) break;
    }
    story.end(engine.viewFor((progress ?? match).state, null));
  } finally {
    // A stored game that could not be taken up is left as it was.
    if (record !== undefined && progress) await writeRecord(record, progress.export());
  }
}
