import { auditMatch, InvalidDataError, importMatch, type Match } from 'age-of-sail/core';
import { readJson } from './files.js';
import { gameNamed } from './games.js';
import { type LanguageFlags, voiceFor } from './language.js';
import { Story, tellAll } from './narrate.js';
import { loadEngine, readPack } from './pack-file.js';
import { say } from './terminal.js';
import type { Words } from './words.js';

interface ReplayFlags extends LanguageFlags {
  readonly as?: string;
  readonly all?: boolean;
  readonly latest?: boolean;
  readonly pack?: string;
}

/** A line on where today's rules part from a record, if they do. */
export function auditLines(match: Match, words: Words): readonly string[] {
  const finding = auditMatch(match);
  return finding ? [words.parted(finding.path, finding.message)] : [];
}

/** Tells the story that a match's record holds, and then whether today's rules would give the same. */
export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { text, data } = await readJson(file);
  if (!('record' in data)) throw new InvalidDataError({ path: file, message: "is not a match's record" });
  const game = await gameNamed(data.game).load();
  const voice = await voiceFor(game, await loadEngine(data.game, await readPack(data.game, flags.pack)), flags);
  const { engine } = voice;
  const match = importMatch(engine, text, { from: flags.latest ? 'latest' : 'start' });
  const view = engine.viewFor(match.state, flags.as ?? null);
  const story = new Story(flags.all ? tellAll : game.narrate, voice);
  story.add(match.log(view.player), view);
  story.end(view);
  for (const line of auditLines(match, voice.words)) say(line);
}
