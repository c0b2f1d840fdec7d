// The site's first page, and the guides in the order of the README.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { DescribedGame } from '../descriptions/game.js';
import { ROOT } from '../entries.js';
import { paragraphs, section, table } from './markdown.js';

const read = (file: string): string => readFileSync(ROOT + file, 'utf8');

/** The title of each guide that is not one game's, by its path in the checkout. */
export function guidesBesides(games: readonly DescribedGame[]): ReadonlyMap<string, string> {
  const readme = read('README.md');
  const placeOf = (file: string): number => readme.lastIndexOf(`(${file})`) >>> 0;
  const files = globSync('docs/*.md', { cwd: ROOT, ignore: games.map(({ engine }) => `docs/${engine.game}.md`) })
    .sort()
    .sort((a, b) => placeOf(a) - placeOf(b));
  const titles = [...files, 'CHANGELOG.md'].map((file) => [file, /^# (.*)/m.exec(read(file))?.[1] ?? file] as const);
  return new Map([['README.md', 'Getting started'], ...titles]);
}

/** A list of the guides, with what the README says of each. In a link, `^/` stands for the checkout. */
export function guideList(guides: ReadonlyMap<string, string>): string {
  const readme = read('README.md').split('\n');
  const about = (file: string): string =>
    readme
      .find((line) => line.startsWith('| [') && line.includes(`(${file}) |`))
      ?.split('|')[2]
      ?.trim() ??
    /^[A-Z][^|]*?(?=[.:]\s)/m.exec(read(file))?.[0].replaceAll('\n', ' ') ??
    '';
  return table(
    ['Guide', 'For'],
    [...guides].map(([file, title]) => [`[${title}](^/${file})`, about(file).replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')]),
  );
}

/** Where to start in one game. */
export function signposts({ engine: { game }, testing }: DescribedGame): string {
  const page = (title: string, name: string): string => `[${title}](~/${game}/${name}.md)`;
  const type = (name: string, entry = game): string => `{@link ${entry}!${name} ${name}}`;
  return [
    `- **Learn it:** [guide](^/docs/${game}.md), ${page('sequence of play', 'sequence')}, ${page('optional rules', 'options')}, ${page('rule index', 'rules')}`,
    `- **Play it:** ${['decisions', 'actions', 'events', 'refusals', 'rolls'].map((it) => page(it, it)).join(', ')}`,
    `- **Its data:** ${[type('View'), type('Pack'), type('Scenario'), ...(testing ? [type('Layout', `${game}/testing`)] : [])].join(', ')}`,
  ].join('\n');
}

/** The first page. */
export function homePage(games: readonly DescribedGame[], guides: ReadonlyMap<string, string>): string {
  return paragraphs(
    'The rules of naval board wargames as a TypeScript library. If you are new to it, begin with [Getting started](^/README.md).',
    'Every game is played by the same loop, and exports the same functions, which {@link core!Engine Engine} lists. ' +
      'A seat is asked a **decision** and sees a **view**. It answers with one of its legal **actions**, which gives ' +
      '**events**; any other gets a **refusal**. A **pack** holds the printed components, and a **layout** states a position.',
    'Press `/` to search for a name, a field, a word or a rule number.',
    ...games.map((game) => section(`{@link ${game.engine.game}! ${game.engine.title}}`, signposts(game))),
    section('Guides', guideList(guides)),
  );
}
