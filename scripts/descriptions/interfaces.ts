// Where a schema has an interface written for it, the interface has the comments. The schema says so by its type,
// `z.ZodType<Roll>`, or by the tag `@describedBy Roll`.
import { readFileSync } from 'node:fs';
import type { ESTree } from 'rolldown/utils';
import { globSync } from 'tinyglobby';
import { ROOT } from '../entries.js';
import { descendants, keyName, type NodeOf, type Source, sourceOf } from './source.js';

interface Declaration {
  readonly source: Source;
  readonly node: NodeOf<'TSInterfaceDeclaration' | 'TSTypeAliasDeclaration'>;
}

const homes = new Map<string, readonly (readonly [name: string, file: string])[]>();

/** The name and file of each type that a package declares. */
function typesIn(folder: string): readonly (readonly [string, string])[] {
  const namesIn = (file: string) => readFileSync(ROOT + file, 'utf8').match(/(?<=^(export )?(interface|type) )\w+/gm);
  const found =
    homes.get(folder) ??
    globSync(`${folder}/src/**/*.ts`, { cwd: ROOT, ignore: ['**/*.test.ts', '**/sample/**'] })
      .sort()
      .flatMap((file) => (namesIn(file) ?? []).map((name) => [name, file] as const));
  homes.set(folder, found);
  return found;
}

/** The type of that name in this file, or else in its package, or else in core. */
function declarationOf(name: string, from: string): Declaration | undefined {
  const candidates = [from.split('/', 2).join('/'), 'packages/core'].flatMap(typesIn).filter(([it]) => it === name);
  const [, file] = candidates.find(([, it]) => it === from) ?? candidates[0] ?? [];
  if (!file) return undefined;
  const source = sourceOf(file);
  const types = source.declarations('TSInterfaceDeclaration', 'TSTypeAliasDeclaration');
  const [node] = types.find(([{ id }]) => id.name === name) ?? [];
  return node && { source, node };
}

function commentIn(type: string, field: string, from: string): string {
  const declaration = declarationOf(type, from);
  if (!declaration) return '';
  const { source, node } = declaration;
  const namesakes = descendants(node, 'TSPropertySignature').filter(({ key }) => keyName(key) === field);
  const own = namesakes.map((it) => source.commentOf(it)).find(Boolean);
  if (own) return own;
  const bases = node.type === 'TSInterfaceDeclaration' ? node.extends.map((it) => source.textOf(it)).join() : '';
  return (bases.match(/\b[A-Z]\w+/g) ?? []).map((base) => commentIn(base, field, source.file)).find(Boolean) ?? '';
}

/** A property's comment in the interface that describes its schema, or `''`. */
export function borrowedComment(source: Source, property: NodeOf<'Property'>): string {
  for (let node: ESTree.Node | undefined = property.parent; node?.parent; node = node.parent) {
    const tagged = /@describedBy (\w+)/.exec(source.textOf(source.docOf(node)));
    const annotation = node.type === 'VariableDeclarator' ? source.textOf(node.id.typeAnnotation) : '';
    const [, type] = tagged ?? /^: z\.ZodType<(\w+)/.exec(annotation) ?? [];
    const comment = type && commentIn(type, keyName(property.key), source.file);
    if (comment) return comment;
  }
  return '';
}

/** The comment on `type` in one of the actions and events that core adds to every game. */
export function commentOnCoreType(type: string): string {
  const comments = ['ChanceAction', 'GameEnded', 'HouseRuleEvent']
    .flatMap((name) => declarationOf(name, 'packages/core') ?? [])
    .flatMap(({ source, node }) =>
      descendants(node, 'TSPropertySignature')
        .filter((it) => keyName(it.key) === 'type' && source.textOf(it.typeAnnotation) === `: '${type}'`)
        .map((it) => source.commentOf(it)),
    );
  return comments[0] ?? '';
}
