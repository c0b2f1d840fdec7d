// The cells of an .xlsx file. The reader has no limits of its own, so the file is unpacked and measured first.
import { InvalidDataError } from 'age-of-sail/core';
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS, pastLimit } from './limits.js';
import type { Reading, Tab } from './tabs.js';

/** So many packed bytes unpack to 4 MB at most. */
const STEP = 4096;

/** The XML files in the archive. Their sizes are counted as they come, since an archive can lie about them. */
async function unpack(path: string, bytes: Uint8Array): Promise<Map<string, string>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let [size, count] = [0, 0];
  const archive = new Unzip((file) => {
    if (++count > LIMITS.files) throw pastLimit(path, 'files');
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    if (/\.(xml|rels)$/.test(file.name)) files.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk.slice());
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (size > LIMITS.unpackedBytes) throw pastLimit(path, 'unpackedBytes');
  }
  return new Map(
    await Promise.all([...files].map(async ([name, chunks]) => [name, await new Blob(chunks).text()] as const)),
  );
}

/** Drops cells and rows that only have a format, and keeps a formula's error, which the reader would take for empty. */
const tidied = (xml: string): string =>
  xml
    .replace(/<c\s[^<>]*\/>/g, '')
    .replace(/<row\s[^<>]*(\/>|><\/row>)/g, '')
    .replace(/<c\s[^<>]*>/g, (tag) => tag.replace(' t="e"', ' t="str"'));

/** How many cells the reader would make of a sheet: it fills the whole rectangle. */
function spanOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag] of xml.matchAll(/<(?:\w{1,20}:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', number = '0'] = /\sr\s*=\s*["']([^\d"']*)([^"']*)/.exec(tag) ?? [];
    rows = Math.max(rows, Number(number));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/**
 * The sheets of a workbook.
 * @throws `InvalidDataError` if it is not one, or is past a limit.
 */
export async function readWorkbook(path: string, bytes: Uint8Array): Promise<Tab[]> {
  if (bytes.length > LIMITS.bytes) throw pastLimit(path, 'bytes');
  try {
    const files = [...(await unpack(path, bytes))].map(([name, xml]) => [name, tidied(xml)] as const);
    if (!(files.reduce((sum, [, xml]) => sum + spanOf(xml), 0) <= LIMITS.cells)) throw pastLimit(path, 'cells');
    const measured = zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
    const sheets = await readXlsxFile(measured);
    return sheets.map(({ sheet, data }) => ({ name: sheet, readings: [{ rows: data as Reading['rows'] }] }));
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    const message = 'is not a workbook that can be read: save it as Excel (.xlsx), with no password';
    throw new InvalidDataError({ path, message });
  }
}
