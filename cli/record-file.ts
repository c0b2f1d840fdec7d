// The one place where the command writes a file.
import { constants } from 'node:fs';
import { access, lstat, mkdtemp, realpath, rmdir, stat, writeFile } from 'node:fs/promises';
import { InvalidDataError } from 'age-of-sail/core';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, isMatchRecord, readJson } from './files.js';

const unwritable = (path: string, cause: string): InvalidDataError =>
  new InvalidDataError({ path: `--record ${path}`, message: `cannot be written: ${cause}` });

async function holdsRecord(path: string): Promise<boolean> {
  try {
    // A pipe or a device is not read: that could take for ever, or take what was meant for another program.
    return (await stat(path)).isFile() && isMatchRecord((await readJson(path)).data);
  } catch {
    return false;
  }
}

/** Throws unless a record could be written there now, to a new file or over an earlier record. */
export async function checkDestination(path: string): Promise<void> {
  if (path === '') throw new InvalidDataError({ path: '--record', message: 'needs the name of a file' });
  const exists = await lstat(path).then(
    () => true,
    () => false,
  );
  if (exists && !(await holdsRecord(path))) throw unwritable(path, "what is there is not a match's record");
  try {
    if (exists) await access(path, constants.W_OK);
    // Only making something beside it shows that the folder takes new files, and a temporary name that long.
    await rmdir(await mkdtemp(`${exists ? await realpath(path) : path}.trial`));
  } catch (error) {
    throw unwritable(path, causeOf(error as Error));
  }
}

/** Writes a record whole, or leaves the destination as it was. It is checked again, since a game takes time. */
export async function writeRecord(path: string, text: string): Promise<void> {
  await checkDestination(path);
  // Past a limit on the size of files, the library would end the process without a word.
  process.on('SIGXFSZ', () => {});
  // It also takes a short write, as on a full disk, for a whole one. `writeFile` does not, so it does the filling.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, text) }).catch((error) => {
    throw unwritable(path, causeOf(error));
  });
}
