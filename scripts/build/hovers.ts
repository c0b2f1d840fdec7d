// The compiler drops doc comments from the types that it infers, which are those of every schema and rule. This puts
// them back, with their rule numbers, so that an editor shows them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import type * as z from 'zod';
import type { Described, DescribedGame, Entry, Part } from '../descriptions/game.js';
import { type Meaning, Meanings, sentenceOf } from '../descriptions/meanings.js';
import { isSchema } from '../descriptions/notes.js';
import { bare, fieldsOf, partsOf } from '../descriptions/shapes.js';
import { constantsIn, docOf, type Edit, edited, nameOf, treeOf } from '../syntax.js';

type MeaningOf = (value: unknown) => Meaning | Entry | undefined;

/** The field that tells entries of one kind apart, on which an editor is to show the entry's own description. */
const TAGS: Partial<Record<Part, string>> = { actions: 'type', events: 'type', effects: 'op' };
/** An editor shows nothing for a string, so these types list their values' descriptions. */
const LISTS: Readonly<Record<string, Part>> = { DecisionKind: 'decisions', RefusalCode: 'refusals', RollId: 'rolls' };

const safe = (meaning: Meaning): string => sentenceOf(meaning).replaceAll('*/', '*\\/');

/** An option's schema is `true` or its settings, but its type is written as the entry that declares it. */
const fieldsIn = (schema: z.ZodType): object =>
  schema.def.type === 'union' ? { settings: partsOf(schema).at(-1) } : fieldsOf(schema);

function membersOf(node: ts.TypeLiteralNode, value: object, meaningOf: MeaningOf): Edit[] {
  const fields = isSchema(value) ? fieldsIn(bare(value)) : value;
  return node.members.filter(ts.isPropertySignature).flatMap((member) => {
    const own: unknown = Reflect.get(fields, nameOf(member));
    const meaning = meaningOf(own);
    const edits = member.type ? editsIn(member.type, own, meaningOf) : [];
    if (!meaning || !member.type) return edits;
    const indent = /[ ]*$/.exec(member.getFullText().slice(0, member.getLeadingTriviaWidth()))?.[0];
    const comment = `/** ${safe(meaning)} */\n${indent}`;
    const tag = 'part' in meaning && TAGS[meaning.part];
    if (tag && ts.isTypeLiteralNode(member.type)) {
      const text = `\n${indent}${comment}readonly ${tag}: import('zod').ZodLiteral<'${meaning.name}'>;`;
      return [{ at: member.type.getStart() + 1, text }, ...edits];
    }
    return [{ at: docOf(member)?.getStart() ?? member.getStart(), end: member.getStart(), text: comment }, ...edits];
  });
}

/** Goes down a type and the value that has it, side by side. */
function editsIn(node: ts.TypeNode, value: unknown, meaningOf: MeaningOf): Edit[] {
  if (typeof value !== 'object' || value === null) return [];
  const into = (type: ts.TypeNode | undefined, inner: unknown): Edit[] => (type ? editsIn(type, inner, meaningOf) : []);
  if (ts.isTypeLiteralNode(node)) return membersOf(node, value, meaningOf);
  if (ts.isTypeOperatorNode(node) || ts.isParenthesizedTypeNode(node)) return into(node.type, value);
  if (ts.isIntersectionTypeNode(node) || ts.isUnionTypeNode(node)) return node.types.flatMap((it) => into(it, value));
  const parts: readonly unknown[] = isSchema(value) ? partsOf(value) : Array.isArray(value) ? value : [];
  if (ts.isTupleTypeNode(node)) return node.elements.flatMap((it, index) => into(it, parts[index]));
  if (ts.isArrayTypeNode(node)) return into(node.elementType, parts[0]);
  const all: readonly ts.TypeNode[] = (node as ts.NodeWithTypeArguments).typeArguments ?? [];
  const [first, second] = all;
  if (!isSchema(value)) return into(first, 'parts' in value ? value.parts : value);
  const { def } = value;
  // `ZodType<Output, Input, Internals>` has the data in each.
  if (def.type === 'object') return all.flatMap((it) => into(it, value));
  if (def.type === 'record') return into(second, parts[0]);
  if ('in' in def && 'out' in def) {
    const isPreprocess = /^[^<]*ZodPreprocess</.test(node.getText());
    return isPreprocess ? into(first, def.out) : [...into(first, def.in), ...into(second, def.out)];
  }
  if (def.type === 'intersection') return [...into(first, parts[0]), ...into(second, parts[1])];
  return into(first, ['union', 'tuple'].includes(def.type) ? value : parts[0]);
}

function listsIn(tree: ts.SourceFile, { entries }: DescribedGame): Edit[] {
  return tree.statements.filter(ts.isTypeAliasDeclaration).flatMap((alias) => {
    const [doc, listed] = [docOf(alias), entries.filter(({ part }) => part === LISTS[nameOf(alias)])];
    const lines = listed.map((it) => `\n * - \`${it.name}\`: ${safe(it)}`).join('');
    return doc && lines ? { at: doc.end - '*/'.length, text: `\n *${lines}\n ` } : [];
  });
}

/** Adds the descriptions to the declarations that were emitted into a folder. */
export function addHovers({ notes, games }: Described, folder: string): void {
  const ofCore = new Meanings(notes);
  for (const file of new Set([...notes.values.keys()].map((key) => key.replace(/#.*/, '')))) {
    const path = `${folder}/${file.replace(/ts$/, 'd.ts')}`;
    if (!existsSync(path)) continue;
    const game = games.find(({ engine }) => file.startsWith(`packages/${engine.game}/`));
    const meaningOf: MeaningOf = game?.meaningOf ?? ((value) => (isSchema(value) ? ofCore.of(value) : undefined));
    const tree = treeOf(path, readFileSync(path, 'utf8'));
    const edits = constantsIn(tree).flatMap((it) =>
      it.type ? editsIn(it.type, notes.values.get(`${file}#${nameOf(it)}`), meaningOf) : [],
    );
    writeFileSync(path, edited(tree.text, edits));
  }
  for (const game of games) {
    const path = `${folder}/packages/${game.engine.game}/src/rules/index.d.ts`;
    const tree = treeOf(path, readFileSync(path, 'utf8'));
    writeFileSync(path, edited(tree.text, listsIn(tree, game)));
  }
}
