// Runs a copy of the games in which every schema's field and every rule's entry carries its doc comment. Running it,
// rather than reading it, follows spreads, `extend` and functions that make schemas.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine, GameTypes } from 'age-of-sail/core';
import type { Layouts } from 'age-of-sail/core/testing';
import { type Plugin, rolldown } from 'rolldown';
import ts from 'typescript';
import type * as z from 'zod';
import { ENTRIES, entryNamed, GAME_IDS, PACKAGES, ROOT } from '../entries.js';
import { commentOf, constantsIn, type Edit, edited, lineOf, nameOf, nodesIn, parse } from '../syntax.js';
import { borrowedComment } from './interfaces.js';
import type { Note, Notes } from './notes.js';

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

const isProperty = (node: ts.Node): node is ts.PropertyAssignment | ts.ShorthandPropertyAssignment =>
  ts.isShorthandPropertyAssignment(node) ||
  (ts.isPropertyAssignment(node) && !ts.isLiteralExpression(node.initializer) && !ts.isFunctionLike(node.initializer));

/** Rule code is left alone, since the reference plays thousands of steps with it. */
function mayBeField(property: ts.Node): boolean {
  const body = ts.findAncestor(property, ts.isFunctionLike);
  return !body || HAS_SCHEMAS.test(body.getText());
}

function isEntry(property: ts.Node): boolean {
  const call = property.parent.parent?.parent?.parent;
  return call !== undefined && ts.isCallExpression(call) && call.expression.getText() === 'defineRule';
}

function withNotes(file: string): string {
  const tree = parse(file);
  const note = (node: ts.NamedDeclaration, comment: string): string =>
    JSON.stringify({ name: nameOf(node), comment, file, line: lineOf(node) } satisfies Note);
  const properties = nodesIn(tree, isProperty).filter(mayBeField);
  const openings = properties.map(
    (it): Edit =>
      ts.isPropertyAssignment(it)
        ? { at: it.initializer.getStart(), text: '$property(' }
        : { at: it.getStart(), text: `${nameOf(it)}: $property(` },
  );
  const closings = properties.map(
    (it): Edit => ({ at: it.end, text: `, ${note(it, commentOf(it) || borrowedComment(it))}, ${isEntry(it)})` }),
  );
  const constants = constantsIn(tree)
    .filter((it) => it.initializer && nameOf(it))
    .map((it) => `$constant(${nameOf(it)}, ${note(it, commentOf(it.parent.parent))});`);
  return [
    `import { noteConstant as $constant, noteProperty as $property } from ${JSON.stringify(NOTES)};`,
    edited(tree.text, [...openings, ...closings.reverse()]),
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
