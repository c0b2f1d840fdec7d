// The one place where users' files are read.
import { readFileSync, statSync } from 'node:fs';
import { type Engine, InvalidDataError, overridePack, parseJson } from 'age-of-sail/core';
import { gameNamed } from './games.js';

/** Records are the largest files that the library reads. */
const LARGEST_FILE = 50_000_000;

/** A JSON file's text and its top-level fields. */
export interface JsonFile {
  readonly text: string;
  readonly data: Readonly<Record<string, unknown>>;
}

function readText(path: string): string {
  if (statSync(path).size > LARGEST_FILE)
    throw new InvalidDataError({ path, message: 'is larger than the limit of 50 MB' });
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InvalidDataError({ path, message: 'is not UTF-8 text: save it as UTF-8' });
  }
}

/** Reads a pack, scenario, save or record. */
export function readJson(path: string): JsonFile {
  const text = readText(path);
  const data = parseJson(text, path, LARGEST_FILE);
  if (typeof data === 'object' && data !== null && !Array.isArray(data))
    return { text, data: data as JsonFile['data'] };
  throw new InvalidDataError({ path, message: 'must hold a JSON object' });
}

/** The engine for a pack file's content: a whole pack if it has every part, or else changes to the default one. */
export function withPack(engine: Engine, data: JsonFile['data']): Engine {
  const isWhole = Object.keys(engine.defaultPack).every((part) => part in data);
  return engine.createEngine(isWhole ? data : overridePack(engine.defaultPack, data));
}

/** A game's engine, over the pack in a file if one is named. */
export async function loadEngine(game: unknown, packFile: string | undefined): Promise<Engine> {
  const { engine } = await gameNamed(game).load();
  return packFile === undefined ? engine : withPack(engine, readJson(packFile).data);
}
