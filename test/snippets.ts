import { readFileSync } from 'node:fs';

/** A whole program in a guide. */
export interface Snippet {
  readonly code: string;
  /** What the guide says that it prints: the `console` block right under it, if there is one. */
  readonly prints: string | undefined;
}

const PROGRAM = /^```ts\n((?:(?!^```).)*)^```$(?:\n\n```console\n(.*?)^```$)?/gms;
const FILE = /^```\w+ file=(\S+)\n(.*?)^```$/gms;
const EXCERPT = /^```ts excerpt\n(.*?)^```$/gms;

const blocksOf = (page: string, kind: RegExp): RegExpExecArray[] => [...readFileSync(page, 'utf8').matchAll(kind)];

/** The plain TypeScript blocks of a Markdown page. */
export const snippetsOf = (page: string): readonly Snippet[] =>
  blocksOf(page, PROGRAM).map(([, code = '', prints]) => ({ code, prints }));

/** The files that a page has its reader write, by name. Blocks that name the same file are joined. */
export function filesOf(page: string): Readonly<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const [, name = '', text] of blocksOf(page, FILE)) files[name] = (files[name] ?? '') + text;
  return files;
}

/** The blocks that quote the library's source. */
export const excerptsOf = (page: string): readonly string[] => blocksOf(page, EXCERPT).map(([, code = '']) => code);
