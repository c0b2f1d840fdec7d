import { overridePack } from 'age-of-sail/core';
import { expect, test } from 'vitest';
import { GAMES } from '../../../cli/games.js';
import { writeCsv } from '../../../spreadsheets/csv.js';
import { pagesOf } from '../../../spreadsheets/export.js';
import { writeWorkbook } from '../../../spreadsheets/write-workbook.js';
import { Driver, withBrowser } from './driver.js';

const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const FORMS = {
  workbook: async (game) => [file('mine.xlsx', await writeWorkbook(pagesOf(game)))],
  CSV: (game) => pagesOf(game).map((page) => file(`${page.name}.csv`, writeCsv(page))),
  JSON: (_, changes) => [file('mine.json', JSON.stringify(changes))],
};

async function load(table, title, files) {
  await table.page.getByRole('button', { name: title }).click();
  const [chooser] = await Promise.all([table.page.waitForEvent('filechooser'), table.button('Load a pack').click()]);
  await chooser.setFiles(files);
}

const MARK = '=<b>Mine';
const marked = (list, field) => list.map((it) => ({ id: it.id, [field]: `${MARK} ${it[field]}` }));

withBrowser();

test.each([
  ['flying-colors', 'workbook', (pack) => ({ register: { ships: marked(pack.register.ships, 'name') } })],
  ['captains-sea', 'CSV', (pack) => ({ ships: marked(pack.ships, 'name') })],
  ['sovereign-seas', 'JSON', (pack) => ({ areas: { list: marked(pack.areas.list, 'name') } })],
  ['1805-sea-of-glory', 'workbook', (pack) => ({ ports: { list: marked(pack.ports.list, 'title') } })],
])('%s is played with a pack (%s), which stays with the stored game and its file', async (id, form, change) => {
  const game = await GAMES[id].load();
  const { pack, title } = game.engine;
  const changes = { id: 'mine', ...change(pack) };
  const engine = game.engine.createEngine(overridePack(pack, changes));
  const table = await Driver.visit();
  await load(table, title, await FORMS[form]({ ...game, engine }, changes));
  await table.page.getByText(/^Pack: mine, with \d+ parts? still reconstructed$/).waitFor();
  await table.button('Start').click();
  await table.status();
  for (let answers = 0; answers < 2; answers++) await table.answer();
  const board = (driver) => driver.page.locator('.board').textContent();
  expect(await board(table)).toContain(MARK);

  const reading = await table.reading();
  await table.page.reload();
  expect(await table.reading()).toBe(reading);
  const saved = await table.saved();
  const elsewhere = await Driver.visit();
  await elsewhere.settle(() => elsewhere.upload(saved));
  expect(await board(elsewhere)).toContain(MARK);

  await elsewhere.button('New game').click();
  await elsewhere.start({ title: new RegExp(`^${title}`) });
  expect(await board(elsewhere)).not.toContain(MARK);
});

test('a problem is told by its cell, and a column that is not read is named', async () => {
  const table = await Driver.visit();
  await load(table, 'Flying Colors', [file('Fire.csv', 'Roll;out;hull;rigging\n4;yes;one;0')]);
  await table.told(/Fire.csv!C2: has "one"/);
  await table.page.reload();
  await load(table, 'Flying Colors', [file('Fire.csv', 'Roll;out;hull;rigging;Seen\n4;yes;1;0')]);
  await table.page.getByText('Not read: the column "Seen"').waitFor();
  await table.button('Use the default').click();
  await table.page.getByText('Pack: the default one').waitFor();
});
