// A pack on disk: JSON, a workbook, a folder of CSV files, or one of those.
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Engine, InvalidDataError } from 'age-of-sail/core';
import type { NamedBytes } from '../spreadsheets/csv.js';
import { importSheets } from '../spreadsheets/import.js';
import { LIMITS, pastLimit } from '../spreadsheets/limits.js';
import { gameIn, type Tab } from '../spreadsheets/tabs.js';
import { withPack } from '../spreadsheets/whole.js';
import { causeOf, type JsonFile, readJson } from './files.js';
import { gameNamed } from './games.js';
import { warn } from './terminal.js';

async function readSheets(path: string): Promise<Tab[] | null> {
  const isFolder = (await stat(path)).isDirectory();
  if (!isFolder && !/\.(xls[xm]?|ods|numbers|[ct]sv)$/i.test(path)) return null;
  // The spreadsheet libraries are loaded only for those who use them.
  const [{ isCsv }, { readTabs }] = await Promise.all([
    import('../spreadsheets/csv.js'),
    import('../spreadsheets/files.js'),
  ]);
  const paths = isFolder
    ? (await readdir(path))
        .filter(isCsv)
        .sort()
        .map((name) => join(path, name))
    : [path];
  if (paths.length > LIMITS.files) throw pastLimit(path, 'files');
  const files: NamedBytes[] = [];
  let room: number = LIMITS.bytes;
  for (const file of paths) {
    const bytes = await buffer(createReadStream(file, { end: room }));
    room -= bytes.length;
    if (room < 0) throw pastLimit(path, 'bytes');
    files.push({ name: basename(file), bytes });
  }
  return readTabs(path, files);
}

/** The sheets at a path, or `null` if it is not a spreadsheet or a folder. */
export const sheetsAt = (path: string): Promise<Tab[] | null> =>
  readSheets(path).catch((error) => {
    throw error.errno ? new InvalidDataError({ path, message: `cannot be read: ${causeOf(error)}` }) : error;
  });

/** The game that the command line names, or else the one that the sheets do. */
export function gameOf(path: string, tabs: readonly Tab[], named: string | undefined): string {
  const game = named ?? gameIn(tabs);
  if (game !== undefined) return game;
  throw new InvalidDataError({ path, message: 'has no sheet "Pack" with a "value" in the row "game": add --game' });
}

/** How the sheets differ from a game's default pack. It says which of them, and which columns, it left out. */
export async function changesIn(game: unknown, tabs: readonly Tab[]): Promise<JsonFile['data']> {
  const { changes, ignored } = importSheets(await gameNamed(game).load(), tabs);
  for (const part of ignored) warn(`Not read: ${part}.`);
  return changes;
}

/** What `--pack` names, if anything, as JSON. */
export async function readPack(game: unknown, path: string | undefined): Promise<JsonFile['data'] | undefined> {
  if (path === undefined) return undefined;
  const tabs = await sheetsAt(path);
  return tabs ? changesIn(game, tabs) : (await readJson(path)).data;
}

/** A game's engine, over a pack file's content if there is one. */
export async function loadEngine(game: unknown, pack: JsonFile['data'] | undefined): Promise<Engine> {
  const { engine } = await gameNamed(game).load();
  return pack ? withPack(engine, pack) : engine;
}
