// From each section of a rulebook to its entries, its code and its tests.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { DescribedGame } from '../descriptions/game.js';
import { citationsIn } from '../descriptions/meanings.js';
import { ROOT } from '../entries.js';
import { code, paragraphs } from './markdown.js';

/** A place that cites a section. */
interface Citation {
  readonly section: string;
  readonly file: string;
  readonly line: number;
}

/** What cites each section of one game's rulebook. */
export interface RuleIndex {
  readonly sections: readonly string[];
  readonly code: readonly Citation[];
  readonly tests: readonly Citation[];
}

const linesOf = (file: string): readonly string[] => readFileSync(ROOT + file, 'utf8').split('\n');

function citationsAmong(files: readonly string[], read: (line: string) => readonly string[]): Citation[] {
  return files.flatMap((file) =>
    linesOf(file).flatMap((text, index) => read(text).map((section) => ({ section, file, line: index + 1 }))),
  );
}

/** Reads a game's rules for their `sections`, its entries for their `rule`, and its tests' titles for `§`. */
export function indexOf({ engine, rules, entries }: DescribedGame): RuleIndex {
  const find = (pattern: string, ignore: string[] = []): string[] =>
    globSync(`packages/${engine.game}/src/${pattern}`, { cwd: ROOT, ignore }).sort();
  const tests = citationsAmong(find('**/*.test.ts'), (line) => line.match(/(?<=§)[\w.-]*\w/g) ?? []);
  const declared = [
    ...rules.flatMap(({ rule, file }) => rule.parts.sections.map((section) => ({ section, file, line: 1 }))),
    ...entries.flatMap(({ rules: [section], home }) => (home && section ? { section, file: home.file, line: 1 } : [])),
  ];
  const sections = new Set([...declared, ...tests].map((it) => it.section));
  // A section that no rule declares is carried out where a comment cites it.
  const others = citationsAmong(find('{rules,view,model,pack}/**/*.ts', ['**/*.test.ts']), (line) =>
    citationsIn(/(\/\/|\/\*\*|^ +\*).*/.exec(line)?.[0] ?? ''),
  ).filter(({ section }) => sections.has(section) && !declared.some((it) => it.section === section));
  const inOrder = [...sections].sort(new Intl.Collator('en', { numeric: true }).compare);
  return { sections: inOrder, code: [...declared, ...others], tests };
}

/** The name of the page that shows a source file. */
export const sourcePageOf = (file: string): string =>
  `${file.replace(/^packages\/|src\//g, '').replaceAll('/', '--')}.html`;

/** The id of a section's row in the index. */
export const rowOf = (section: string): string => `rule-${section.toLowerCase().replaceAll('.', '-')}`;

/** The index as a page. `linkTo` gives the path of a source file's page. */
export function indexPage(
  index: RuleIndex,
  linkTo: (file: string) => string,
  entriesOf: (section: string) => string,
): string {
  const links = (all: readonly Citation[], section: string): string =>
    all
      .filter((it) => it.section === section)
      .filter((it, place, cited) => cited.findIndex(({ file }) => file === it.file) === place)
      .map(({ file, line }) => `[${file.replace(/^.*?\/src\/(rules\/)?/, '')}](${linkTo(file)}#L${line})`)
      .join(', ');
  const rows = index.sections.map(
    (it) =>
      `| <span id="${rowOf(it)}">${it}</span> | ${entriesOf(it)} | ${links(index.code, it)} | ${links(index.tests, it)} |`,
  );
  return paragraphs(
    `Each section of the rulebook, with the code that carries it out and the tests that have its number after ${code('§')} in their titles.`,
    ['| Rule | Asks | Code | Tests |', '|---|---|---|---|', ...rows].join('\n'),
  );
}

/** A source file as a page, on which the lines that cite a section can be linked to. */
export function sourcePage(file: string, { code: rules, tests }: RuleIndex): string {
  const cited = new Set([...rules, ...tests].filter((it) => it.file === file).map((it) => it.line));
  const lines = linesOf(file).map((line, index) => {
    const text = line.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return cited.has(index + 1) ? `<span id="L${index + 1}">${text}</span>` : text;
  });
  const style = ':root{color-scheme:light dark}body{margin:2em}h1{font:bold 1em sans-serif}:target{background:#fd04}';
  const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${file}</title><style>${style}</style>`;
  return `${head}<h1>${file}</h1><pre>${lines.join('\n')}</pre>`;
}
