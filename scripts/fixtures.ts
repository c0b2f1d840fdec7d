// Games as each release stored them: one compressed archive in test/fixtures for each game and format.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { LogEntry } from 'age-of-sail/core';
import type { Look } from 'age-of-sail/core/host';

/** A stored save or record. */
export interface Stored {
  /** Exactly what the release wrote. */
  readonly text: string;
  /** The id of its pack among the archive's `packs`; the default pack if left out. */
  readonly pack?: string;
}

/** A stored record, with what the release showed of it. */
export interface StoredRecord extends Stored {
  /** The first seat's log. */
  readonly log: readonly LogEntry[];
}

/** A hosted game: what the host put in its store, and what it showed one seat. */
export interface StoredHosted {
  readonly id: string;
  readonly head: string;
  readonly entries: readonly string[];
  readonly seat: string;
  readonly look: Pick<Look, 'log' | 'version' | 'orders'>;
}

/** All that is stored of one game in one format. */
export interface Archive {
  readonly packs: Readonly<Record<string, object>>;
  readonly saves: Readonly<Record<string, Stored>>;
  readonly records: Readonly<Record<string, StoredRecord>>;
  readonly hosted?: StoredHosted | undefined;
}

const FOLDER = 'test/fixtures';
const fileOf = (game: string, format: number): string => `${FOLDER}/${game}.format-${format}.json.br`;

/** The formats in which something of a game is stored. */
export const formatsOf = (game: string): readonly number[] =>
  readdirSync(FOLDER).flatMap((name) => {
    const [, id, format] = /^(.+)\.format-(\d+)\.json\.br$/.exec(name) ?? [];
    return id === game ? Number(format) : [];
  });

/** One archive, which is empty if it has no file yet. */
export function readArchive(game: string, format: number): Archive {
  const file = fileOf(game, format);
  if (!existsSync(file)) return { packs: {}, saves: {}, records: {} };
  return JSON.parse(brotliDecompressSync(readFileSync(file)).toString());
}

/** Adds to an archive. What is stored already is never replaced. */
export function addToArchive(game: string, format: number, more: Partial<Archive>): void {
  const stored = readArchive(game, format);
  const archive: Archive = {
    packs: { ...more.packs, ...stored.packs },
    saves: { ...more.saves, ...stored.saves },
    records: { ...more.records, ...stored.records },
    hosted: stored.hosted ?? more.hosted,
  };
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(fileOf(game, format), brotliCompressSync(JSON.stringify(archive), { params }));
}

/** Adds saves of the default pack, by name, each to the archive of its own game and format. */
export function addSaves(saves: Readonly<Record<string, string>>): void {
  for (const [name, text] of Object.entries(saves)) {
    const { game, format } = JSON.parse(text);
    addToArchive(game, format, { saves: { [name]: { text } } });
  }
}
