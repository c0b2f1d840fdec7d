import { readFileSync } from 'node:fs';
import { ENTRIES, entryNamed } from '../entries.js';

/** One package to build. Its entries go into `dist/lib`, and what they share into `dist/chunks`. */
export interface Target {
  /** Its `dist` folder. */
  readonly dist: string;
  /** Each entry's source file, by its path in `dist/lib`. */
  readonly entries: Readonly<Record<string, string>>;
  /** The source file of an import that names one of its own entries. */
  sourceOf(specifier: string): string | undefined;
  /** Whether an import is left for the user's Node or bundler, since `package.json` says where it comes from. */
  isExternal(specifier: string): boolean;
}

/** A workspace by the name of its folder, or `root`, which holds them all so that one tarball brings everything. */
export function targetNamed(name: string): Target {
  const folder = name === 'root' ? '.' : `packages/${name}`;
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const declared = Object.keys({ ...dependencies, ...peerDependencies });
  const isOwn = (entry: string): boolean => name === 'root' || entry.split('/')[0] === name;
  const pathOf = (entry: string): string => (name === 'root' ? entry : entry.slice(name.length + 1) || 'index');
  return {
    dist: `${folder}/dist`,
    entries: Object.fromEntries(
      Object.entries(ENTRIES).flatMap(([entry, file]) => (isOwn(entry) ? [[pathOf(entry), file]] : [])),
    ),
    sourceOf(specifier) {
      const entry = entryNamed(specifier);
      return entry && isOwn(entry) ? ENTRIES[entry] : undefined;
    },
    isExternal: (specifier) =>
      /^(#|node:)/.test(specifier) || declared.some((it) => `${specifier}/`.startsWith(`${it}/`)),
  };
}
