// All of one game's pages, as Markdown for TypeDoc.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type DescribedGame, HEADERS, PARTS, type Part } from '../descriptions/game.js';
import type { Notes } from '../descriptions/notes.js';
import { fieldsOf, partsOf } from '../descriptions/shapes.js';
import { ROOT } from '../entries.js';
import { EntryPages, type EntrySetting, KINDS } from './entry-pages.js';
import { raritiesOf } from './examples.js';
import { Tables } from './fields.js';
import { code, paragraphs, section } from './markdown.js';
import { indexOf, indexPage, rowOf, sourcePage, sourcePageOf } from './rule-index.js';
import { askedIn, diagramOf, type Step } from './sequence.js';
import { linksIn, type TypePages, typePagesOf } from './type-pages.js';

/** What is written for TypeDoc. In a link, `~/` stands for the folder of pages. */
export interface Pages {
  /** The text of each page, by its path in that folder. */
  readonly files: ReadonlyMap<string, string>;
  /** The pages of its inferred types. */
  readonly types: TypePages;
}

/** A page's text with its title in the menu, and the pages under it. */
export function document(
  title: string,
  body: string,
  children: readonly (readonly [title: string, path: string])[] = [],
): string {
  const lines = children.map(([name, path]) => `  ${JSON.stringify(name)}: ${JSON.stringify(path)}`);
  const head = [`title: ${JSON.stringify(title)}`, ...(lines.length > 0 ? ['children:', ...lines] : [])];
  return `---\n${head.join('\n')}\n---\n\n${body}\n`;
}

/** The pages that a game's menu starts with. */
export const menuOf = ({ engine, entries }: DescribedGame): readonly string[] =>
  ['sequence', ...PARTS.filter((part) => entries.some((it) => it.part === part)), 'rules'].map(
    (name) => `${engine.game}/${name}.md`,
  );

async function sequencePage({ engine }: DescribedGame, pages: EntryPages, setting: EntrySetting): Promise<string> {
  const file = `${ROOT}packages/${engine.game}/tooling/sequence.ts`;
  if (!existsSync(file)) throw new Error(`${engine.title} needs ${file.slice(ROOT.length)}.`);
  const steps: readonly Step[] = (await import(pathToFileURL(file).href)).sequence;
  return paragraphs(
    `# ${engine.title}: the sequence of play`,
    'The engine runs from one decision to the next by itself. Each step shows the kinds of decision at which it may stop.',
    diagramOf(steps, (kind) => setting.pathOf('decisions', kind)),
    section(
      'At other moments',
      pages.list(pages.all('decisions').filter(({ name }) => !askedIn(steps).includes(name))),
    ),
  );
}

/** Writes a game's pages. */
export async function pagesOf(game: DescribedGame, notes: Notes): Promise<Pages & { readonly tally: string }> {
  const { engine, schemas } = game;
  const id = engine.game;
  const index = indexOf(game);
  const links = linksIn(game, notes);
  const sources = new Set<string>();
  const setting: EntrySetting = {
    meaningOf: game.meaningOf,
    linkTo: (schema) => links.get(schema),
    cite: (rules) =>
      rules.map((it) => (index.sections.includes(it) ? `[${it}](~/${id}/rules.md#${rowOf(it)})` : it)).join(', '),
    pathOf: (part, name) => `~/${id}/${part}/${name}.md`,
    sourceOf: (file) => sources.add(file) && `~/source/${sourcePageOf(file)}`,
  };
  const pages = new EntryPages(game, setting, await raritiesOf(game));
  const unseen = pages.all('actions').filter(({ name }) => !pages.seen.exampleOf('actions', name));
  if (unseen[0])
    throw new Error(`Play never came to ${id}'s ${unseen[0].name}: add a position to its tooling/rarities.ts.`);
  const listing = (part: Part): string => {
    const [first] =
      part === 'actions' || part === 'events' ? partsOf(part === 'actions' ? schemas.action : schemas.event) : [];
    const header = Object.entries(first ? fieldsOf(first) : {}).filter(([name]) =>
      HEADERS[part as 'actions'].includes(name),
    );
    return paragraphs(
      KINDS[part].about,
      first && `Besides ${code('type')} and its own fields, each has these.`,
      new Tables(setting).ofFields(Object.fromEntries(header)),
      pages.list(pages.all(part)),
    );
  };

  const files = new Map<string, string>();
  files.set(`${id}/sequence.md`, document('Sequence of play', await sequencePage(game, pages, setting)));
  for (const part of PARTS) {
    const { title } = KINDS[part];
    const children = pages.all(part).map(({ name }) => [name, `${part}/${name}.md`] as const);
    files.set(
      `${id}/${part}.md`,
      document(title, paragraphs(`# ${engine.title}: ${title.toLowerCase()}`, listing(part)), children),
    );
    for (const entry of pages.all(part))
      files.set(`${id}/${part}/${entry.name}.md`, document(entry.name, pages.page(entry)));
  }
  const asked = (rule: string): string =>
    pages
      .all('decisions')
      .flatMap((it) => (it.rules.includes(rule) ? pages.link(it) : []))
      .join(', ');
  const rules = paragraphs(
    `# ${engine.title}: from a rule to its code and tests`,
    indexPage(index, setting.sourceOf, asked),
  );
  files.set(`${id}/rules.md`, document('Rule index', rules));
  for (const file of sources) files.set(`source/${sourcePageOf(file)}`, sourcePage(file, index));

  const types = typePagesOf(game, notes, setting, listing);
  const shown = PARTS.slice(0, 5).map((part) => {
    const all = pages.all(part);
    return `${all.filter(({ name }) => pages.seen.exampleOf(part, name)).length} of ${all.length} ${part}`;
  });
  return { files, types, tally: `${engine.title} has examples for ${shown.join(', ')}.` };
}
