import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { overridePack } from 'age-of-sail/core';
import { afterAll, describe, expect, test } from 'vitest';
import { GAMES } from '../../cli/games.js';
import { readPack } from '../../cli/pack-file.js';
import { writeCsv } from '../../spreadsheets/csv.js';
import { pagesOf } from '../../spreadsheets/export.js';
import { writeWorkbook } from '../../spreadsheets/write-workbook.js';

const root = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Has LibreOffice open the files and save them in a new folder. */
function resave(files, format, ...flags) {
  const folder = mkdtempSync(join(root, 'saved-'));
  const profile = `-env:UserInstallation=${pathToFileURL(join(root, 'profile'))}`;
  const args = [profile, '--headless', ...flags, '--convert-to', format, '--outdir', folder, ...files];
  execFileSync('soffice', args, { stdio: 'ignore' });
  return folder;
}
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

async function exported(game, name) {
  const [pages, book, folder] = [pagesOf(game), join(root, `${name}.xlsx`), join(root, name)];
  writeFileSync(book, await writeWorkbook(pages));
  mkdirSync(folder);
  for (const page of pages) writeFileSync(join(folder, `${page.name}.csv`), writeCsv(page));
  return { book, folder };
}

// The separator, the quotation mark and the code page (76 is UTF-8). A closing -1 writes every sheet.
const SEMICOLONS = 'csv:Text - txt - csv (StarCalc):59,34,76,1,,0,false,true,false,false,false,-1';
const COMMAS = 'Text - txt - csv (StarCalc):44,34,76';
const ROUTES = {
  'a workbook saved again': ({ book }) => filesIn(resave([book], 'xlsx'))[0],
  'a workbook saved as CSV files with semicolons': ({ book }) => resave([book], SEMICOLONS),
  'CSV files saved again': ({ folder }) => resave(filesIn(folder), `csv:${COMMAS}`, `--infilter=${COMMAS}`),
};

describe.each(Object.entries(ROUTES))('%s', (route, through) => {
  test.each(Object.keys(GAMES))('changes nothing in %s', async (id) => {
    const files = await exported(await GAMES[id].load(), `${id} ${route}`);
    expect(await readPack(id, through(files))).toEqual({ id: 'my-copy' });
  });

  test('keeps a name that begins with = as text', async () => {
    const game = await GAMES['flying-colors'].load();
    const register = { ships: [{ id: 'victory', name: '=1+1' }] };
    const engine = game.engine.createEngine(overridePack(game.engine.pack, { id: 'mine', register }));
    const saved = through(await exported({ ...game, engine }, route));
    expect(await readPack('flying-colors', saved)).toMatchObject({ register });
  });
});

test('LibreOffice shows the reconstructed values tinted', async () => {
  const { book } = await exported(await GAMES['flying-colors'].load(), 'tinted');
  const sheets = readFileSync(filesIn(resave([book], 'html'))[0], 'utf8').split('<A NAME="table');
  const isTinted = (name) => sheets.find((html) => html.includes(`<em>${name}</em>`)).includes('bgcolor="#FFF2CC"');
  expect([isTinted('Fire'), isTinted('Movement')]).toEqual([true, false]);
});
