// Runs a copy of the games in which every schema's field and every rule's entry carries its doc comment. Running it,
// rather than reading it, follows spreads, `extend` and functions that make schemas.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine, GameTypes } from 'age-of-sail/core';
import type { Layouts } from 'age-of-sail/core/testing';
import { type Plugin, rolldown } from 'rolldown';
import type { ESTree } from 'rolldown/utils';
import type * as z from 'zod';
import { type Edit, edited } from '../edits.js';
import { ENTRIES, entryNamed, GAME_IDS, PACKAGES, ROOT } from '../entries.js';
import { borrowedComment } from './interfaces.js';
import type { Note, Notes } from './notes.js';
import { descendants, keyName, type NodeOf, type Source, sourceOf } from './source.js';

/** One game in the running copy. */
export interface NotedGame {
  readonly engine: Engine;
  /** Its testing entry, if it has one. */
  readonly testing: (Layouts<GameTypes, object> & { readonly layoutSchema: z.ZodType }) | undefined;
}

const NOTES = `${ROOT}scripts/descriptions/notes.ts`;
const CACHE = `${ROOT}node_modules/.cache`;
const HAS_SCHEMAS = /\bz\.|Schema|defineRule|\bnamed\(/;
/** A type may be made from a constant list or table. */
const HAS_LISTS = /typeof [A-Z_]{2}/;

const isFunction = ({ type }: ESTree.Node): boolean => /^(Arrow)?Function/.test(type);

/** Rule code is left alone, since the reference plays thousands of steps with it. */
function mayBeField(source: Source, { parent, value }: NodeOf<'Property'>): boolean {
  if (parent?.type !== 'ObjectExpression' || value.type === 'Literal' || isFunction(value)) return false;
  let body: ESTree.Node | null | undefined = parent;
  while (body && !isFunction(body)) body = body.parent;
  return !body || HAS_SCHEMAS.test(source.textOf(body));
}

function isEntry(property: ESTree.Node): boolean {
  const call = property.parent?.parent?.parent?.parent;
  return call?.type === 'CallExpression' && keyName(call.callee) === 'defineRule';
}

function withNotes(file: string): string {
  const source = sourceOf(file);
  const note = (key: ESTree.Node, comment: string): string =>
    JSON.stringify({ name: keyName(key), comment, file, line: source.lineOf(key) } satisfies Note);
  const properties = descendants(source.program, 'Property').filter((it) => mayBeField(source, it));
  const openings = properties.map(
    ({ key, value, shorthand }): Edit => ({
      at: value.start,
      text: `${shorthand ? `${keyName(key)}: ` : ''}$property(`,
    }),
  );
  const closings = properties.map((it): Edit => {
    const comment = source.commentOf(it) || borrowedComment(source, it);
    return { at: it.end, text: `, ${note(it.key, comment)}, ${isEntry(it)})` };
  });
  const constants = source
    .declarations('VariableDeclarator')
    .filter(([{ id, init }]) => init && keyName(id))
    .map(([{ id }, statement]) => `$constant(${keyName(id)}, ${note(id, source.commentOf(statement))});`);
  return [
    `import { noteConstant as $constant, noteProperty as $property } from ${JSON.stringify(NOTES)};`,
    edited(source.text, [...openings, ...closings.reverse()]),
    ...constants,
  ].join('\n');
}

function listOf(games: readonly string[]): string {
  const shared = ['core', 'core/authoring', 'core/host', 'core/testing'];
  // What is neither core nor a game may import any game.
  const others = games.length === GAME_IDS.length ? PACKAGES : [];
  const wanted = new Set([...shared, ...games.flatMap((id) => [id, `${id}/testing`]), ...others]);
  const entries = [...wanted].filter((name) => name in ENTRIES);
  return [
    `export { notes } from ${JSON.stringify(NOTES)};`,
    ...entries.map((name) => `export * as "${name}" from 'age-of-sail/${name}';`),
  ].join('\n');
}

/** Loads some games, by id, with their notes. */
export async function loadWithNotes(ids: readonly string[]): Promise<{ notes: Notes; games: readonly NotedGame[] }> {
  const noting: Plugin = {
    name: 'noting',
    resolveId: {
      filter: { id: /^(games$|@?age-of-sail\/)/ },
      handler: (specifier) => (specifier === 'games' ? '\0games' : ROOT + ENTRIES[entryNamed(specifier) ?? '']),
    },
    load: { filter: { id: /^\0games$/ }, handler: () => listOf(ids) },
    transform: {
      filter: { id: /packages[\\/][^\\/]+[\\/]src[\\/]/, code: [HAS_SCHEMAS, HAS_LISTS] },
      handler: (_code, id) => withNotes(relative(ROOT, id).replaceAll('\\', '/')),
    },
  };
  const bundle = await rolldown({
    input: 'games',
    platform: 'node',
    external: /^(?!games$|@?age-of-sail\/|[A-Z]:)[\w@#]/,
    plugins: [noting],
    treeshake: false,
    checks: { pluginTimings: false },
  });
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(`${CACHE}/notes-`);
  try {
    await bundle.write({ file: `${folder}/games.mjs` });
    const loaded = await import(pathToFileURL(`${folder}/games.mjs`).href);
    const games = ids.map((id) => ({ engine: loaded[id].engine, testing: loaded[`${id}/testing`] }));
    return { notes: loaded.notes, games };
  } finally {
    await bundle.close();
    rmSync(folder, { recursive: true });
  }
}
