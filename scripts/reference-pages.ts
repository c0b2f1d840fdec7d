// Each game's actions, events and refusal codes, as tables drawn from its schemas.
import type { Engine } from 'age-of-sail/core';
import * as z from 'zod';
import { GAMES } from '../cli/games.js';

const EVENT_FIELDS = ['type', 'rule', 'seenBy', 'hiddenFrom', 'reveals'];
const cell = (text: unknown): string => String(text).replaceAll('|', '\\|');
const table = (head: readonly string[], rows: readonly (readonly unknown[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

/** The members of an action or event union. */
export const variantsOf = (schema: z.ZodType): readonly z.ZodObject[] =>
  schema instanceof z.ZodUnion ? (schema.options as readonly z.ZodObject[]) : [];

function typesTable(schema: z.ZodType, hidden: readonly string[]): string {
  const rows = variantsOf(schema).map((variant) => {
    const { rule, description } = variant.meta() ?? {};
    if (!rule || !description) throw new Error(`${variant.shape.type.value} does not say which rule it serves.`);
    const fields = Object.entries(variant.shape).filter(([name]) => !hidden.includes(name));
    const names = fields.map(([name, field]) => `\`${name}${field instanceof z.ZodOptional ? '?' : ''}\``);
    return [`\`${variant.shape.type.value}\``, rule, names.join(', '), description];
  });
  return table(['Type', 'Rule', 'Fields', 'Meaning'], rows);
}

function pageOf(engine: Engine): string {
  const codes = Object.entries(engine.refusalCodes).map(([code, meaning]) => [`\`${code}\``, meaning]);
  return `# ${engine.title}: actions, events and refusals

\`npm run api\` writes this page from the schemas.

## Actions

Every action also has \`type\` and \`player\`.

${typesTable(engine.actionSchema, ['type', 'player'])}

## Events

Every event also has \`type\`, and \`rule\` for the section that caused it that time.

${typesTable(engine.eventSchema, EVENT_FIELDS)}

## Refusal codes

${table(['Code', 'Meaning'], codes)}
`;
}

/** The page for each game, by the name of its file. */
export async function referencePages(): Promise<Record<string, string>> {
  const engines = await Promise.all(Object.values(GAMES).map(async (game) => (await game.load()).engine));
  return Object.fromEntries(engines.map((engine) => [`docs/reference/${engine.game}.md`, pageOf(engine)]));
}
