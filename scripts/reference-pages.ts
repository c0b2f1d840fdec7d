// Each game's actions, events and refusal codes, and its index from rule numbers to code and tests.
import type { Engine } from 'age-of-sail/core';
import * as z from 'zod';
import { GAMES } from '../cli/games.js';
import { type CitingTest, type Part, type RuleFile, readRules, readTests } from './rule-files.js';
import { variantsOf } from './variants.js';

const COMMON_FIELDS = { actions: ['type', 'player'], events: ['type', 'rule', 'seenBy', 'hiddenFrom', 'reveals'] };

/** The actions and events that core adds to every game, and so are in no rule's file. */
const FROM_CORE: Readonly<Record<string, string>> = {
  rollDie: 'With manual dice, gives the face that one die shows.',
  drawPiece: 'With manual dice, gives the card or chit that was drawn.',
  gameEnded: 'The game is over; `outcome` has the scores.',
  houseRule: 'A house rule rolled, or had something to say.',
};

const cell = (text: unknown): string => String(text).replaceAll('|', '\\|');
const table = (head: readonly string[], rows: readonly (readonly unknown[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

const entryIn = (rules: readonly RuleFile[], part: Part, name: string) =>
  rules.flatMap(({ entries }) => entries).find((it) => it.part === part && it.name === name);

function typesTable(rules: readonly RuleFile[], part: keyof typeof COMMON_FIELDS, schema: z.ZodType): string {
  const rows = variantsOf(schema).map((variant) => {
    const type = variant.shape.type.value;
    const comment = entryIn(rules, part, type)?.comment ?? FROM_CORE[type];
    if (!comment) throw new Error(`${type}, among the ${part}, has no doc comment.`);
    const fields = Object.entries(variant.shape).filter(([name]) => !COMMON_FIELDS[part].includes(name));
    const names = fields.map(([name, field]) => `\`${name}${field instanceof z.ZodOptional ? '?' : ''}\``);
    return [`\`${type}\``, variant.meta()?.rule, names.join(', '), comment];
  });
  return table(['Type', 'Rule', 'Fields', 'Meaning'], rows);
}

function typesPage(engine: Engine, rules: readonly RuleFile[]): string {
  const codes = Object.entries(engine.refusalCodes).map(([code, meaning]) => {
    const entry = entryIn(rules, 'refusals', code);
    return [`\`${code}\``, entry?.rule ?? '', entry?.comment || meaning];
  });
  return `# ${engine.title}: actions, events and refusals

\`npm run api\` writes this page from the rules' declarations.

## Actions

Every action also has \`type\` and \`player\`.

${typesTable(rules, 'actions', engine.actionSchema)}

## Events

Every event also has \`type\`, and \`rule\` for the section that caused it that time.

${typesTable(rules, 'events', engine.eventSchema)}

## Refusal codes

${table(['Code', 'Rule', 'Meaning'], codes)}
`;
}

function indexPage(engine: Engine, rules: readonly RuleFile[], tests: readonly CitingTest[]): string {
  const links = (citing: readonly (RuleFile | CitingTest)[], section: string): string =>
    [...new Set(citing.filter(({ sections }) => sections.includes(section)).map(({ file }) => file))]
      .map((file) => `[${file.replace(/^.*?\/src\/(rules\/)?/, '')}](../../${file})`)
      .join(', ');
  const sections = [...new Set([...rules, ...tests].flatMap((it) => it.sections))];
  const rows = sections
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((section) => [section, links(rules, section), links(tests, section)]);
  return `# ${engine.title}: from a rule to its code and tests

\`npm run api\` writes this page from each rule's \`sections\`, and from the tests that have \`§\` and the section in their
titles. Its links lead into the repository, which an installed package does not hold.

${table(['Section', 'Code', 'Tests'], rows)}
`;
}

/** One game's pages, by the names of their files. */
export async function pagesOf(engine: Engine): Promise<Record<string, string>> {
  const rules = await readRules(engine.game);
  return {
    [`docs/reference/${engine.game}.md`]: typesPage(engine, rules),
    [`docs/reference/${engine.game}-rules.md`]: indexPage(engine, rules, readTests(engine.game)),
  };
}

/** Every game's pages. */
export async function referencePages(): Promise<Record<string, string>> {
  const pages = await Promise.all(Object.values(GAMES).map(async ({ load }) => pagesOf((await load()).engine)));
  return Object.assign({}, ...pages);
}
