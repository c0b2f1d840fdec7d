// npm run docs: builds the reference and the guides into site/. docs/checks.md says what it checks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { globSync } from 'tinyglobby';
import { emitDeclarations } from '../build/compiler.js';
import { describeGames, faultsIn } from '../descriptions/game.js';
import { ENTRIES, GAME_IDS, ROOT } from '../entries.js';
import { checkSite } from './check.js';
import { asComment, rewrite } from './declarations.js';
import { document, menuOf, pagesOf } from './game-pages.js';
import { guideList, guidesBesides, homePage, signposts } from './guides.js';
import { nameOf } from './syntax.js';
import { sharedTypePages } from './type-pages.js';
import { render } from './typedoc.js';
import { typesOf } from './types.js';

/** TypeDoc would take what lies under node_modules for another's package. */
const WORK = `${ROOT}reports/reference`;
const PAGES = `${WORK}/pages`;

const entries = Object.entries(ENTRIES);
const emitted = (file: string): string => `${WORK}/${file.replace(/ts$/, 'd.ts')}`;

/** Gives the links in some text as they must be in the file at that path. */
const linkedFrom = (path: string, text: string): string =>
  text.replace(/(?<=\]\(|href="|@document )[~^]\//g, (sign) => {
    const folder = relative(dirname(path), sign === '~/' ? PAGES : ROOT).replaceAll('\\', '/');
    return `./${folder}${folder && '/'}`;
  });

function write(name: string, text: string): string {
  const path = `${PAGES}/${name}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, name.endsWith('.md') ? linkedFrom(path, text) : text);
  return path;
}

const [described] = await Promise.all([describeGames(GAME_IDS), emitDeclarations(Object.values(ENTRIES), WORK)]);
const { games, notes } = described;
const pages = await Promise.all(games.map((game) => pagesOf(game, notes)));
for (const { files, tally } of pages) {
  for (const [name, text] of files) write(name, text);
  console.log(tally);
}

const types = new Map([...sharedTypePages(notes), ...pages.flatMap((it) => [...it.types])]);
const exported = new Map(GAME_IDS.map((id) => [id, typesOf(ENTRIES[id] ?? '').map(nameOf)]));
for (const name of globSync('packages/**/*.d.ts', { cwd: WORK })) {
  const [path, id = ''] = [`${WORK}/${name}`, name.split('/')[1]];
  const game = exported.has(id) ? { id, exported: exported.get(id) ?? [] } : undefined;
  rewrite(path, { file: name.replace(/d\.ts$/, 'ts'), notes, types, game }, (text) => linkedFrom(path, text));
}

// Each entry is read through a file that gives it its name, and a game its pages.
const entryPoints = entries.map(([name, file]) => {
  const game = games.find(({ engine }) => engine.game === name);
  const about = /^\/\*\*\n([\s\S]*?)(\n \* @module.*)?\n \*\//
    .exec(readFileSync(ROOT + file, 'utf8'))?.[1]
    ?.replace(/^ \* ?/gm, '');
  const documents = game ? [`^/docs/${name}.md`, ...menuOf(game).map((it) => `~/${it}`)] : [];
  const lines = [
    about,
    `Import it from \`age-of-sail/${name}\`.`,
    game && signposts(game),
    `@module ${name}`,
    ...documents.map((it) => `@document ${it}`),
  ];
  const path = `${WORK}/${name.replaceAll('/', '--')}.d.ts`;
  const from = `./${relative(WORK, emitted(file))
    .replaceAll('\\', '/')
    .replace(/d\.ts$/, 'js')}`;
  writeFileSync(path, `${linkedFrom(path, asComment(lines.filter(Boolean).join('\n\n')))}export * from '${from}';\n`);
  return path;
});
const paths = Object.fromEntries(
  entries.flatMap(([name, file]) => ['@', ''].map((it) => [`${it}age-of-sail/${name}`, [emitted(file)]])),
);
const tsconfig = `${WORK}/tsconfig.json`;
writeFileSync(
  tsconfig,
  JSON.stringify({ extends: `${ROOT}tsconfig.json`, compilerOptions: { paths }, files: entryPoints, include: [] }),
);

const guides = guidesBesides(games);
const children = [...guides].map(([file, title]) => [title, relative(PAGES, ROOT + file)] as const);
const projectDocuments = [write('guides.md', document('Guides', `# Guides\n\n${guideList(guides)}`, children))];
const isSound = await render(
  { tsconfig, entryPoints, projectDocuments, readme: write('home.md', homePage(games, guides)) },
  `${ROOT}site`,
);

const faults = [...faultsIn(described), ...checkSite(`${ROOT}site`)];
for (const fault of faults) console.error(fault);
process.exitCode = isSound && faults.length === 0 ? 0 : 1;
