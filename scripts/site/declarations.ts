// Makes the emitted declarations fit to be read: TypeDoc would show `z.infer<…>` and `Contract['applyAction']`.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { isSchema, type Notes } from '../descriptions/notes.js';
import { type Edit, edited } from '../edits.js';
import { commentOf, constantsIn, docOf, nameOf, nodesIn, parse, treeOf } from './syntax.js';
import { type Declaration, isDeclaration } from './types.js';

/** The interfaces whose members an entry exports one by one, by the name that it calls them. */
const CONTRACTS: Readonly<Record<string, readonly [name: string, file: string, entry: string]>> = {
  Contract: ['Engine', 'packages/core/src/engine.ts', 'core'],
  Engine: ['Engine', 'packages/core/src/engine.ts', 'core'],
  Layouts: ['Layouts', 'packages/core/src/testing/layouts/layouts.ts', 'core/testing'],
};
/** The name under which a game exports one of its types, where that differs. */
const EXPORTED: Readonly<Record<string, string>> = { Event: 'GameEvent' };
/** A game's `Queries` as its entry can write it, since the type of that name is emptied to make its page. */
const QUERIES = `import('@age-of-sail/core/authoring').BoundQueries<
  typeof import('./view/queries/index.js').queries,
  import('./index.js').View
>`;

/** Some text as a doc comment. */
export const asComment = (text: string): string => `/**\n${text.replaceAll('*/', '*\\/').replace(/^/gm, ' * ')}\n */\n`;

/** What is to be put right in one file. */
export interface Rewriting {
  /** The path in the checkout of its source. */
  readonly file: string;
  readonly notes: Notes;
  /** The text that stands in place of a type's definition. */
  readonly types: ReadonlyMap<Declaration, string>;
  /** The id of its game, with the names of the types that the game exports. */
  readonly game: { readonly id: string; readonly exported: readonly string[] } | undefined;
}

const whole = (node: ts.Node, text: string): Edit => ({ at: (docOf(node) ?? node).getStart(), end: node.end, text });

/** Puts a game's own types in place of those of any game. */
function inTermsOf({ id, exported }: NonNullable<Rewriting['game']>, text: string, types: string): string {
  const own = (name: string): string => `import('@age-of-sail/${id}').${name}`;
  const declared = new Set(text.match(/(?<=<)\w+(?= extends)/g));
  return text.replace(/T\['(\w+)'\]|\b[A-Z]\w*(?<!\.\w+)/g, (name, key?: string) => {
    const alias = key && (EXPORTED[key] ?? key);
    if (alias) return exported.includes(alias) ? own(alias) : `${own(types)}['${key}']`;
    if (name === 'T') return own(types);
    if (name === 'Given') return `import('@age-of-sail/${id}/testing').Layout`;
    if (declared.has(name) || name in globalThis || /^(Readonly|Record|Pick|Partial)$/.test(name)) return name;
    return `import('@age-of-sail/core${/^(Sample|PositionConstraints)$/.test(name) ? '/testing' : ''}').${name}`;
  });
}

/** `const applyAction: Contract['applyAction']` as the function that it is. */
function spelledOut(constant: ts.VariableDeclaration, { game }: Rewriting): Edit | undefined {
  const [, holder = '', key] = /^(\w+)(?:<.*>)?\['(\w+)'\]$/.exec(constant.type?.getText() ?? '') ?? [];
  const [name, file, entry] = CONTRACTS[holder] ?? [];
  const contract = file && parse(file).statements.find((it) => isDeclaration(it) && nameOf(it) === name);
  const member = contract && (contract as ts.InterfaceDeclaration).members.find((it) => nameOf(it) === key);
  const statement = constant.parent.parent;
  const types = /\b(?:Engine|Layouts)<(\w+)/.exec(constant.getSourceFile().text)?.[1];
  if (!member || !game || !types) return undefined;
  const signature = inTermsOf(game, member.getText().replace(/^(readonly )?\w+/, ''), types)
    .replaceAll('z.Zod', "import('zod').Zod")
    .replaceAll('fc.Arbitrary', "import('fast-check').Arbitrary");
  const comment = asComment(
    `${commentOf(statement)}\n\nIt is {@link ${entry}!${name}.${key} ${name}.${key}} for this game.`,
  );
  return whole(
    statement,
    `${comment}export declare ${ts.isMethodSignature(member) ? 'function' : 'const'} ${nameOf(constant)}${signature}`,
  );
}

function constantEdits(constant: ts.VariableDeclaration, rewriting: Rewriting): readonly Edit[] {
  const { type } = constant;
  const spelled = spelledOut(constant, rewriting);
  if (spelled || !type) return spelled ? [spelled] : [];
  const doc = docOf(constant.parent.parent);
  const asFunction = doc ? [{ at: doc.end - '*/'.length, text: '\n * @function\n ' }] : [];
  const holder = ts.isIndexedAccessTypeNode(type) ? type.objectType : undefined;
  if (holder?.getText() === 'Queries')
    return [...asFunction, { at: holder.getStart(), end: holder.end, text: QUERIES }];
  if (holder || ts.isFunctionTypeNode(type)) return asFunction;
  const isLong = nodesIn(type, ts.isTypeLiteralNode).length > 0;
  const value = rewriting.notes.values.get(`${rewriting.file}#${nameOf(constant)}`);
  return isLong && isSchema(value) ? [{ at: type.getStart(), end: type.end, text: "import('zod').ZodType" }] : [];
}

/** The interface that gathers a game's types, with each by its name. */
function gatheredTypes(node: ts.InterfaceDeclaration, { id, exported }: NonNullable<Rewriting['game']>): Edit {
  const general = parse('packages/core/src/base-types.ts').statements.find(
    (it) => isDeclaration(it) && nameOf(it) === 'GameTypes',
  );
  const members = (general as ts.InterfaceDeclaration).members.filter(ts.isPropertySignature).map((it) => {
    const name = EXPORTED[nameOf(it)] ?? nameOf(it);
    const own = node.members.filter(ts.isPropertySignature).find((member) => nameOf(member) === nameOf(it));
    const type = exported.includes(name) ? `import('@age-of-sail/${id}').${name}` : (own ?? it).type?.getText();
    return `/** ${commentOf(it)} */ readonly ${nameOf(it)}: ${type};`;
  });
  return { at: node.name.end, end: node.end, text: ` {\n${members.join('\n')}\n}` };
}

/** Writes out the aliases that a file of queries keeps to itself, since they have no page to link to. */
function aliasEdits(tree: ts.SourceFile): readonly Edit[] {
  const own = tree.statements.filter(ts.isTypeAliasDeclaration).filter((it) => !it.modifiers);
  return nodesIn(tree, ts.isTypeReferenceNode).flatMap((use) => {
    const alias = own.find((it) => nameOf(it) === use.getText());
    return alias ? whole(use, `(${alias.type.getText()})`) : [];
  });
}

/** Rewrites one emitted file. `finish` gives generated text its links. */
export function rewrite(path: string, rewriting: Rewriting, finish: (text: string) => string): void {
  const { file, types, game } = rewriting;
  const tree = treeOf(path, readFileSync(path, 'utf8'));
  const edits = tree.statements.filter(isDeclaration).flatMap((node) => {
    const [source, text] =
      [...types].find(([it]) => it.getSourceFile().fileName === file && nameOf(it) === nameOf(node)) ?? [];
    if (source) {
      const comment = asComment(finish(`${commentOf(source)}\n\n${text}`));
      return whole(node, `${comment}export interface ${nameOf(node)} {}`);
    }
    const isGathering =
      file.endsWith('/game.ts') && ts.isInterfaceDeclaration(node) && /extends Declared\b/.test(node.getText());
    return isGathering && game ? gatheredTypes(node, game) : [];
  });
  if (file.includes('/view/queries/')) edits.push(...aliasEdits(tree));
  writeFileSync(
    path,
    edited(tree.text, [...edits, ...constantsIn(tree).flatMap((it) => constantEdits(it, rewriting))]),
  );
}
