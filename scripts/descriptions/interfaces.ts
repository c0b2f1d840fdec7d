// Where a schema has an interface written for it, the interface has the comments. The schema says so by its type,
// `z.ZodType<Roll>`, or by the tag `@describedBy Roll`.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { ROOT } from '../entries.js';
import { commentOf, docOf, nameOf, nodesIn, parse } from '../syntax.js';

type Declaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration;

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
  const isIt = (node: ts.Node): node is Declaration =>
    (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) && node.name.text === name;
  return file ? parse(file).statements.find(isIt) : undefined;
}

function commentIn(type: string, field: string, from: string): string {
  const declaration = declarationOf(type, from);
  if (!declaration) return '';
  const own = nodesIn(declaration, ts.isPropertySignature).find((it) => nameOf(it) === field && commentOf(it));
  if (own) return commentOf(own);
  const bases = ts.isInterfaceDeclaration(declaration) ? (declaration.heritageClauses?.[0]?.getText() ?? '') : '';
  const { fileName } = declaration.getSourceFile();
  return (bases.match(/\b[A-Z]\w+/g) ?? []).map((base) => commentIn(base, field, fileName)).find(Boolean) ?? '';
}

/** A property's comment in the interface that describes its schema, or `''`. */
export function borrowedComment(property: ts.ObjectLiteralElement): string {
  for (let node: ts.Node = property.parent; node.parent; node = node.parent) {
    const tag = docOf(node)?.tags?.find(({ tagName }) => tagName.text === 'describedBy');
    const annotation = ts.isVariableDeclaration(node) ? node.type?.getText() : undefined;
    const type = ts.getTextOfJSDocComment(tag?.comment) ?? /^z\.ZodType<(\w+)/.exec(annotation ?? '')?.[1];
    const comment = type && commentIn(type.trim(), nameOf(property), property.getSourceFile().fileName);
    if (comment) return comment;
  }
  return '';
}

/** The comment on `type` in one of the actions and events that core adds to every game. */
export function commentOnCoreType(type: string): string {
  const tags = ['ChanceAction', 'GameEnded', 'HouseRuleEvent']
    .flatMap((name) => declarationOf(name, 'packages/core') ?? [])
    .flatMap((it) => nodesIn(it, ts.isPropertySignature));
  const tag = tags.find((it) => nameOf(it) === 'type' && it.type?.getText() === `'${type}'`);
  return tag ? commentOf(tag) : '';
}
