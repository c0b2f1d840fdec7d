import { overridePack } from 'age-of-sail/core';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';
import { writeCsv } from './csv.js';
import { pagesOf } from './export.js';
import { readTabs } from './files.js';
import { importSheets } from './import.js';
import { Shape } from './shape.js';
import { sheetsOf } from './sheets.js';
import { isWhole } from './whole.js';
import { writeWorkbook } from './write-workbook.js';

const FORMS = {
  'a workbook': async (pages) => [{ name: 'book.xlsx', bytes: await writeWorkbook(pages) }],
  'CSV files': (pages) => pages.map((page) => ({ name: `${page.name}.csv`, bytes: Buffer.from(writeCsv(page)) })),
};
const tabsOf = async (game, form = FORMS['CSV files']) => readTabs('pack', await form(pagesOf(game)));
const over = (game, changes) => ({
  ...game,
  engine: game.engine.createEngine(overridePack(game.engine.pack, { id: 'mine', ...changes })),
});
const mapped = (data, change) => JSON.parse(JSON.stringify(data), change);
const fleets = await GAMES['flying-colors'].load();

describe.each(Object.keys(GAMES))('%s', async (id) => {
  const game = await GAMES[id].load();
  const { engine } = game;

  test.each(Object.entries(FORMS))('export then import changes nothing, through %s', async (_, form) => {
    expect(importSheets(game, await tabsOf(game, form))).toEqual({ changes: { id: 'my-copy' }, ignored: [] });
  });

  test('the sheets hold every value: they restore a pack in which all are wrong', async () => {
    const wrong = mapped(engine.pack, (key, value) => {
      if (typeof value === 'number') return value + 1;
      if (typeof value === 'boolean') return !value;
      return ['name', 'title', 'note'].includes(key) && typeof value === 'string' ? 'Wrong' : value;
    });
    const { changes } = importSheets({ ...game, engine: { ...engine, defaultPack: wrong } }, await tabsOf(game));
    expect(overridePack(wrong, changes)).toEqual({ ...engine.pack, id: 'my-copy' });
    expect(isWhole(wrong, changes)).toBe(false);
  });

  test('letter case and stray spaces change nothing but names and notes', async () => {
    const free = new Set();
    mapped(engine.pack, (key, value) => {
      if (['name', 'title', 'text', 'note', 'tension'].includes(key)) free.add([value].flat().join(', '));
      return value;
    });
    const shouted = (cell) => (free.has(cell) || /^[[{]|^my-copy$/.test(cell) ? cell : cell.toUpperCase());
    const tabs = (await tabsOf(game)).map(({ name, readings }) => ({
      name: name.toUpperCase(),
      readings: [{ rows: readings[0].rows.map((row) => row.map((cell) => ` ${shouted(cell)}\u00a0`)) }],
    }));
    expect(importSheets(game, tabs)).toEqual({ changes: { id: 'my-copy' }, ignored: [] });
  });

  test('the layout and the pack agree: each chart is a sheet, and each sheet has a note of its own', () => {
    const sheets = sheetsOf(Shape.of(engine), game.sheets);
    const parts = sheets.filter(({ path }) => path.length > 0).map(({ path }) => path.join('.'));
    expect(parts.sort()).toEqual(Object.keys(game.sheets).sort());
  });

  test('with no layout, the sheets follow from the schema', async () => {
    expect(importSheets({ engine }, await tabsOf({ engine })).changes).toEqual({ id: 'my-copy' });
  });
});

test('a hit table has firepower down its side and the roll across its top', () => {
  const { rows } = pagesOf(fleets).find(({ name }) => name === 'Hits on large ships, hull');
  const values = rows.map((row) => row.map(({ value }) => value));
  expect(values[0]).toEqual(['Firepower', 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(values[7]).toEqual([5, ...fleets.engine.pack.hitsOnLargeShips.hull[6]]);
  expect(values).toHaveLength(24);
});

test('only reconstructed values are tinted, and not once they are edited', () => {
  const roles = (game, sheet) => {
    const { rows } = pagesOf(game).find(({ name }) => name === sheet);
    return rows[1].map(({ role }) => role).slice(0, 2);
  };
  expect(roles(fleets, 'Fire')).toEqual(['head', 'reconstructed']);
  expect(roles(fleets, 'Movement')).toEqual(['head', 'value']);
  expect(roles(over(fleets, { fire: { rows: { 1: { hull: 2 } } } }), 'Fire')).toEqual(['head', 'value']);
});

describe('names that a spreadsheet would run', () => {
  const names = [
    '=1+1',
    '+Victory',
    '-Victory',
    '@Victory',
    "'=1+1",
    'A "B"; C,\nD',
    '<b>&amp;',
    '三笠',
    '0074',
    'TRUE',
  ];
  const ships = names.map((name, at) => ({ id: fleets.engine.pack.register.ships[at].id, name }));
  const mine = over(fleets, { register: { ships } });

  test.each(Object.entries(FORMS))('come back from %s as they were', async (_, form) => {
    const { changes } = importSheets(fleets, await tabsOf(mine, form));
    expect(overridePack(fleets.engine.pack, changes)).toEqual(mine.engine.pack);
  });

  test('are written as text', async () => {
    const pages = pagesOf(mine);
    expect(writeCsv(pages.find(({ name }) => name === 'Ships'))).toMatch(/,'=1\+1,.*,'\+Victory,.*,'@Victory,/s);
    const xml = Object.values(unzipSync(await writeWorkbook(pages))).map((bytes) => strFromU8(bytes));
    expect(xml.join()).toContain('=1+1');
    expect(xml.join()).not.toMatch(/<f[ >]/);
  });
});
