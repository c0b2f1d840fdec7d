// `pack export` and `pack import`.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InvalidDataError } from 'age-of-sail/core';
import { countOf } from 'age-of-sail/core/authoring';
import type { Command } from 'commander';
import { type Page, pagesOf } from '../spreadsheets/export.js';
import { causeOf } from './files.js';
import { gameNamed } from './games.js';
import { changesIn, gameOf, loadEngine, readPack, sheetsAt } from './pack-file.js';
import { listingProblems, printable, say } from './terminal.js';

async function writePages(pages: readonly Page[], path: string): Promise<void> {
  if (extname(path)) {
    const { writeWorkbook } = await import('../spreadsheets/write-workbook.js');
    return writeFile(path, await writeWorkbook(pages));
  }
  const { writeCsv } = await import('../spreadsheets/csv.js');
  await mkdir(path);
  for (const page of pages) await writeFile(join(path, `${page.name}.csv`), writeCsv(page));
}

async function exportPack(game: string, path: string, flags: { readonly pack?: string }): Promise<void> {
  const refusal = (message: string): Error => new InvalidDataError({ path, message });
  if (!/^(\.xlsx)?$/i.test(extname(path))) throw refusal('must end in .xlsx, or be a folder for CSV files');
  const engine = await loadEngine(game, await readPack(game, flags.pack));
  const pages = pagesOf({ ...(await gameNamed(game).load()), engine });
  if (existsSync(path)) throw refusal('exists already, and may hold your work: give a new name');
  let draft: string | undefined;
  try {
    // It appears whole or not at all.
    draft = await mkdtemp(join(dirname(resolve(path)), '.age-of-sail-'));
    await writePages(pages, join(draft, basename(path)));
    await rename(join(draft, basename(path)), path);
  } catch (error) {
    throw refusal(`cannot be written: ${causeOf(error as NodeJS.ErrnoException)}`);
  } finally {
    if (draft) await rm(draft, { recursive: true });
  }
  say(`Wrote ${countOf(pages.length, 'sheet')} to ${path}.`);
}

/** What a terminal must not be sent is escaped, so that the JSON keeps it. */
const escaped = (char: string): string =>
  printable(char) === char ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

async function importPack(first: string, second: string | undefined, flags: { readonly game?: string }): Promise<void> {
  const [named, path] = second === undefined ? [flags.game, first] : [first, second];
  const tabs = await sheetsAt(path);
  if (!tabs) throw new InvalidDataError({ path, message: 'is not a workbook or a folder of CSV files' });
  const game = gameOf(path, tabs, named);
  await listingProblems(async () => {
    const json = JSON.stringify(await changesIn(game, tabs), null, 2);
    for (const line of json.split('\n')) say(line.replace(/[^ -~]/g, escaped));
  });
}

/** Adds the `pack` commands to the program. */
export function addPackCommands(program: Command, games: string): void {
  const pack = program.command('pack').description("a game's charts, counters and cards as spreadsheets");
  pack
    .command('export')
    .description('write a workbook, or a folder of CSV files, to type your own copy into')
    .argument('<game>', games)
    .argument('<file>', 'a new .xlsx file, or a new folder')
    .option('--pack <file>', 'start from a pack of your own')
    .action(exportPack);
  pack
    .command('import')
    .description('print, as JSON, how a workbook or a folder of CSV files differs from the default pack')
    .usage('[options] [game] <file>')
    .argument('<file>')
    .argument('[file]')
    .option('--game <game>', `needed if the sheet "Pack" is left out: ${games}`)
    .action(importPack);
}
