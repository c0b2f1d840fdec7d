// The one place where users' JSON files are read.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InvalidDataError, parseJson } from 'age-of-sail/core';

/** Records are the largest files that the library reads. */
const LARGEST_FILE = 50_000_000;

/** A JSON file's text and its top-level fields. */
export interface JsonFile {
  readonly text: string;
  readonly data: Readonly<Record<string, unknown>>;
}

/** Why the system refused a file, without the name of the call or of a temporary file. */
export const causeOf = ({ errno = 0, message }: NodeJS.ErrnoException): string =>
  getSystemErrorMap().get(errno)?.[1] ?? message;

async function readText(path: string): Promise<string> {
  // A pipe or a device has no size to ask for, so reading stops one byte past the limit.
  const bytes = await buffer(createReadStream(path, { end: LARGEST_FILE })).catch((error) => {
    throw new InvalidDataError({ path, message: `cannot be read: ${causeOf(error)}` });
  });
  if (bytes.length > LARGEST_FILE) throw new InvalidDataError({ path, message: 'is larger than the limit of 50 MB' });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InvalidDataError({ path, message: 'is not UTF-8 text: save it as UTF-8' });
  }
}

/** Reads a pack, scenario, catalogue, save or record. */
export async function readJson(path: string): Promise<JsonFile> {
  const text = await readText(path);
  const data = parseJson(text, path, LARGEST_FILE);
  if (typeof data === 'object' && data !== null && !Array.isArray(data))
    return { text, data: data as JsonFile['data'] };
  throw new InvalidDataError({ path, message: 'must hold a JSON object' });
}

/** Whether a file's fields are those of a match's record, in any format. */
export const isMatchRecord = ({ record, game, latest }: JsonFile['data']): boolean =>
  Number.isInteger(record) && typeof game === 'string' && typeof latest === 'object' && latest !== null;
