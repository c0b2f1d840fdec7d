import { readFileSync } from 'node:fs';

/** The TypeScript blocks of a Markdown page. Each is a whole program. */
export function snippetsOf(page: string): readonly string[] {
  return [...readFileSync(page, 'utf8').matchAll(/^```(?:ts|typescript)\n(.*?)^```$/gms)].map(([, code]) => code ?? '');
}
