// A pack's JSON file holds the whole of it, or only changes to the default one.
import { type BasePack, type Engine, overridePack } from 'age-of-sail/core';
import type { Fields } from './data.js';
import { UNNAMED } from './sheets.js';

/** Whether a file has every part of a pack, and nothing that only changes have. */
export const isWhole = (base: BasePack, file: Readonly<Fields>): boolean =>
  Object.keys(base).every((part) => part in file) && !/"\$re(place|move)":/.test(JSON.stringify(file));

/** The engine for the content of a pack's JSON file. */
export function withPack(engine: Engine, file: Readonly<Fields>): Engine {
  const base = engine.defaultPack;
  if (!isWhole(base, file)) return engine.createEngine(overridePack(base, file));
  try {
    return engine.createEngine(file);
  } catch (error) {
    // This finds the same problems, and names them by id.
    overridePack(base, { $replace: file.id === base.id ? { ...file, id: UNNAMED } : file });
    throw error;
  }
}
