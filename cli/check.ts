import { countOf, type Engine, InvalidDataError, importMatch, reconstructedParts } from 'age-of-sail/core';
import { withPack } from '../spreadsheets/whole.js';
import { type JsonFile, readJson } from './files.js';
import { changesIn, gameOf, loadEngine, readPack, sheetsAt } from './pack-file.js';
import { auditLines } from './replay.js';
import { listingProblems, say } from './terminal.js';

interface CheckFlags {
  readonly game?: string;
  readonly kind?: keyof typeof CHECKS;
  readonly pack?: string;
  readonly reconstructed?: boolean;
}

/** For each kind of file, a check that gives lines about a good one. */
export const CHECKS = {
  pack(engine: Engine, { data }: JsonFile, flags: { readonly reconstructed?: boolean }): readonly string[] {
    const { pack } = withPack(engine, data);
    const parts = reconstructedParts(pack);
    const listed = flags.reconstructed
      ? parts.map(({ path, id, note }) => `  ${path}${id ? ` (${id})` : ''}: ${note}`)
      : [];
    return [`"${pack.id}", with ${countOf(parts.length, 'part')} still reconstructed`, ...listed];
  },
  scenario(engine: Engine, { data }: JsonFile): readonly string[] {
    engine.createGame({ scenario: data, seed: 'check' });
    return [`"${data.title}"`];
  },
  save: (engine: Engine, { text }: JsonFile): readonly string[] => [`in turn ${engine.loadGame(text).turn}`],
  record(engine: Engine, { text }: JsonFile): readonly string[] {
    const match = importMatch(engine, text);
    return [countOf(match.step, 'action'), ...auditLines(match)];
  },
};

function kindOf(engine: Engine, data: JsonFile['data']): keyof typeof CHECKS {
  if ('record' in data) return 'record';
  if ('format' in data || 'state' in data) return 'save';
  if ('title' in data && !('version' in data)) return 'scenario';
  // The title may be the very field that is missing or misspelt.
  const fields = Object.keys(data).filter((field) => !['$schema', 'replaces'].includes(field));
  const packParts = fields.filter((field) => field in engine.defaultPack);
  return packParts.length * 2 < fields.length ? 'scenario' : 'pack';
}

function tellGood(engine: Engine, kind: keyof typeof CHECKS, file: JsonFile, flags: CheckFlags): void {
  const [summary, ...details] = CHECKS[kind](engine, file, flags);
  say(`A good ${engine.title} ${kind}: ${summary}.`);
  for (const line of details) say(line);
}

/** Checks a file, and prints every problem with its path. */
export async function check(path: string, flags: CheckFlags): Promise<void> {
  const tabs = await sheetsAt(path);
  if (tabs) {
    const game = gameOf(path, tabs, flags.game);
    const engine = await loadEngine(game, undefined);
    return listingProblems(async () =>
      tellGood(engine, 'pack', { text: '', data: await changesIn(game, tabs) }, flags),
    );
  }
  const file = await readJson(path);
  const game = flags.game ?? file.data.game;
  if (game === undefined) throw new InvalidDataError({ path, message: 'does not name its game: add --game' });
  const engine = await loadEngine(game, await readPack(game, flags.pack));
  return listingProblems(async () => tellGood(engine, flags.kind ?? kindOf(engine, file.data), file, flags));
}
