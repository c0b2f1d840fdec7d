import { type Engine, InvalidDataError, importMatch, messagesOf, reconstructedParts } from 'age-of-sail/core';
import { countOf } from 'age-of-sail/core/authoring';
import { createHost, memoryStore } from 'age-of-sail/core/host';
import { withPack } from '../spreadsheets/whole.js';
import { type JsonFile, readJson } from './files.js';
import { gameNamed } from './games.js';
import { withCatalogue } from './language.js';
import { isLayout, positionFor } from './layouts.js';
import { changesIn, gameOf, loadEngine, readPack, sheetsAt } from './pack-file.js';
import { auditLines } from './replay.js';
import { listingProblems, say } from './terminal.js';
import { WORDS } from './words.js';

interface CheckFlags {
  readonly game?: string;
  readonly kind?: keyof typeof CHECKS;
  readonly locale?: string;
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
  async layout(engine: Engine, { data }: JsonFile): Promise<readonly string[]> {
    const state = (await positionFor(engine))(data);
    const asked = engine.pendingDecisions(state).map(({ player, prompt }) => `  ${player}: ${prompt}`);
    return [`in turn ${state.turn}`, ...asked];
  },
  save: (engine: Engine, { text }: JsonFile): readonly string[] => [`in turn ${engine.loadGame(text).turn}`],
  async record(engine: Engine, { text, data }: JsonFile): Promise<readonly string[]> {
    const { match, battle } =
      'battle' in data
        ? (await import('./campaign.js')).importCampaign(engine, text)
        : { match: importMatch(engine, text), battle: null };
    const fought = battle ? `, and ${countOf(battle.step, 'action')} of a battle` : '';
    return [countOf(match.step, 'action') + fought, ...auditLines(match, WORDS.en)];
  },
  catalogue(engine: Engine, { data }: JsonFile, flags: { readonly locale?: string }): readonly string[] {
    // A host checks its own messages, which an engine passes over.
    createHost({ engines: [withCatalogue(engine, data, flags.locale)], store: memoryStore() });
    const ids = Object.keys(messagesOf(engine));
    const given = ids.filter((id) => data[id]).length;
    return [`${given} of its ${ids.length} messages${given < ids.length ? ', and the rest stay English' : ''}`];
  },
};

/** Whether most of the fields are like a message's id, or like the start of one, as in a catalogue that was nested. */
function isCatalogue(engine: Engine, fields: readonly string[]): boolean {
  const starts = new Set(Object.keys(messagesOf(engine)).map((id) => id.split('.')[0]));
  const ids = fields.filter((field) => field.includes('.') || (field !== 'name' && starts.has(field)));
  return ids.length * 2 > fields.length;
}

async function kindOf(engine: Engine, data: JsonFile['data']): Promise<keyof typeof CHECKS> {
  if ('record' in data) return 'record';
  if ('format' in data || 'state' in data) return 'save';
  if ('title' in data && !('version' in data)) return 'scenario';
  // The title may be the very field that is missing or misspelt.
  const fields = Object.keys(data).filter((field) => !['$schema', 'replaces'].includes(field));
  if (isCatalogue(engine, fields)) return 'catalogue';
  const packParts = fields.filter((field) => field in engine.defaultPack);
  if (isLayout(data)) {
    const { layoutSchema } = await (await gameNamed(engine.game).load()).testing();
    if (fields.filter((field) => field in layoutSchema.shape).length > packParts.length) return 'layout';
  }
  return packParts.length * 2 < fields.length ? 'scenario' : 'pack';
}

async function tellGood(engine: Engine, kind: keyof typeof CHECKS, file: JsonFile, flags: CheckFlags): Promise<void> {
  const [summary, ...details] = await CHECKS[kind](engine, file, flags);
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
  const kind = flags.kind ?? (await kindOf(engine, file.data));
  return listingProblems(() => tellGood(engine, kind, file, flags));
}
