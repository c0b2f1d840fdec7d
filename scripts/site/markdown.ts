// Small pieces of Markdown.

/** Some text, or nothing. */
type Paragraph = string | false | undefined;

/** Text as code. */
export const code = (text: unknown): string => `\`${text}\``;

/** A table, or nothing if it has no rows. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map((it) => it.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length > 0 ? [head, head.map(() => '---'), ...rows].map(line).join('\n') : '';
}

/** Paragraphs, without the empty ones. */
export const paragraphs = (...all: readonly Paragraph[]): string => all.filter(Boolean).join('\n\n');

/** Some paragraphs under a heading, or nothing if all are empty. */
export const section = (title: string, ...body: readonly Paragraph[]): string =>
  body.some(Boolean) ? paragraphs(`## ${title}`, ...body) : '';

/** Text that stays text in HTML and in Markdown. */
export const escaped = (text: string): string => text.replace(/[&<>"*_[\]{}@`\\]/g, (it) => `&#${it.charCodeAt(0)};`);

const WIDTH = 76;
const MOST_ITEMS = 6;

function jsonText(value: unknown, indent: string): string {
  const flat = JSON.stringify(value, null, 1)
    .replace(/\[\n */g, '[')
    .replace(/\n *\]/g, ']')
    .replace(/\n */g, ' ');
  if (typeof value !== 'object' || value === null || flat.length + indent.length <= WIDTH) return flat;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = isList
    ? value.slice(0, MOST_ITEMS).map((it) => jsonText(it, inner))
    : Object.entries(value).map(([key, it]) => `"${key}": ${jsonText(it, inner)}`);
  if (isList && value.length > MOST_ITEMS) lines.push(`// and ${value.length - MOST_ITEMS} more`);
  return `${isList ? '[' : '{'}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

/** A value as a block of JSON, with its long lists cut short. */
export const json = (value: unknown): string =>
  `\`\`\`json\n${jsonText(JSON.parse(JSON.stringify(value)), '')}\n\`\`\``;
