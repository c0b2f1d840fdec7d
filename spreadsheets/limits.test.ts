import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTabs } from './files.js';
import { writeWorkbook } from './write-workbook.js';

const page = { name: 'Fire', notes: [], rows: [[{ value: 7, role: 'value', isText: false }]], canGrow: false };
const parts = unzipSync(await writeWorkbook([page]));
const SHEET = 'xl/worksheets/sheet1.xml';

const book = (more) => [{ name: 'book.xlsx', bytes: zipSync({ ...parts, ...more }) }];
const withRow = (row) => book({ [SHEET]: strToU8(strFromU8(parts[SHEET]).replace('</sheetData>', `${row}$&`)) });
const csv = (text) => ({ name: 'Fire.csv', bytes: strToU8(text) });
const many = (make) => Array.from({ length: 1001 }, (_, at) => make(at));

test.each([
  ['is larger than the limit of 5 MB', () => [{ name: 'book.xlsx', bytes: new Uint8Array(5_000_001) }]],
  ['is larger than the limit of 5 MB', () => many(() => csv('x'.repeat(5001))).slice(1)],
  ['unpacks to more than the limit of 30 MB', () => book({ 'xl/media/scan.bmp': new Uint8Array(30_000_001) })],
  ['the limit of 1,000 files', () => many(() => csv(''))],
  ['the limit of 1,000 files', () => book(Object.fromEntries(many((at) => [`${at}.xml`, new Uint8Array()])))],
  ['the limit of 1,000,000 cells', () => [csv(','.repeat(1_000_001))]],
  ['the limit of 1,000,000 cells', () => withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
  ['is not a workbook that can be read', () => [{ name: 'old.xls', bytes: strToU8('Not an archive') }]],
  ['is not a workbook that can be read', () => [{ name: 'cut.xlsx', bytes: book({})[0].bytes.slice(0, 900) }]],
  ['must be one workbook, or CSV files only', () => [...book({}), csv('')]],
  ['has no CSV files', () => []],
])('refusal %#: %s', async (message, files) => {
  await expect(readTabs('pack', files())).rejects.toThrow(message);
});

test('cells that only have a format do not count', async () => {
  const [{ readings }] = await readTabs('pack', withRow('<row r="1048576"><c r="XFD1048576" s="1"/></row>'));
  expect(readings[0].rows.at(-1)[0]).toBe(7);
});

test('a formula gives its value, and one that failed is not taken for an empty cell', async () => {
  const row = '<row r="9"><c r="A9"><f>1+1</f><v>2</v></c><c r="B9" t="e"><f>Victory</f><v>#NAME?</v></c></row>';
  const [{ readings }] = await readTabs('pack', withRow(row));
  expect(readings[0].rows[8].slice(0, 2)).toEqual([2, '#NAME?']);
});
