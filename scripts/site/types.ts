// Which schema an exported type is inferred from. Its page shows that schema's fields, since `z.infer<…>` shows nothing.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import * as z from 'zod';
import { isSchema, type Notes } from '../descriptions/notes.js';
import { bare, fieldsOf, partsOf } from '../descriptions/shapes.js';
import { ROOT } from '../entries.js';
import { nameOf, parse } from './syntax.js';

/** A type's declaration. */
export type Declaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration;

/** Whether a statement declares a type. */
export const isDeclaration = (node: ts.Node): node is Declaration =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

/** These give the type of their argument, as far as a reader cares. */
const TRANSPARENT = /^(DeepReadonly|Readonly|NonNullable|z\.(infer|input|output))$/;

/** The imports and re-exports of a file from its own package, each with the file and the name that it leads to. */
function borrowingsOf(tree: ts.SourceFile): readonly { name: string; file: string; original: string }[] {
  return tree.statements.flatMap((it) => {
    if (!(ts.isImportDeclaration(it) || ts.isExportDeclaration(it))) return [];
    const path = nameOf({ name: it.moduleSpecifier });
    const file = posix.join(posix.dirname(tree.fileName), path).replace(/js$/, 'ts');
    if (!path.startsWith('.') || !existsSync(ROOT + file)) return [];
    const names = ts.isImportDeclaration(it) ? it.importClause?.namedBindings : it.exportClause;
    if (names && 'elements' in names) {
      return names.elements.map((one) => ({
        name: one.name.text,
        file,
        original: (one.propertyName ?? one.name).text,
      }));
    }
    return names || ts.isImportDeclaration(it) ? [] : exportsOf(file).map((name) => ({ name, file, original: name }));
  });
}

/** The names that a file exports, of types at least. */
function exportsOf(file: string): readonly string[] {
  const tree = parse(file);
  return tree.statements.flatMap((it) => {
    if (isDeclaration(it)) return it.getText().startsWith('export') ? nameOf(it) : [];
    if (!ts.isExportDeclaration(it)) return [];
    if (it.exportClause) return 'elements' in it.exportClause ? it.exportClause.elements.map(nameOf) : [];
    const path = nameOf({ name: it.moduleSpecifier });
    return path.startsWith('.') ? exportsOf(posix.join(posix.dirname(file), path).replace(/js$/, 'ts')) : [];
  });
}

/** The file in which a name that is used in some file is declared, and its name there. */
function homeOf(name: string, file: string): readonly [string, string] {
  const borrowed = borrowingsOf(parse(file)).find((it) => it.name === name);
  return borrowed ? homeOf(borrowed.original, borrowed.file) : [name, file];
}

function declarationOf(used: string, from: string): Declaration | undefined {
  const [name, file] = homeOf(used, from);
  return parse(file)
    .statements.filter(isDeclaration)
    .find((it) => nameOf(it) === name);
}

/** The types that an entry exports. */
export const typesOf = (entry: string): readonly Declaration[] =>
  exportsOf(entry).flatMap((name) => declarationOf(name, entry) ?? []);

/** The schema that a type is inferred from, if it is. `whole` has those that core completes, such as `View`. */
export function schemaOf(
  node: ts.Node,
  notes: Notes,
  whole: Readonly<Record<string, z.ZodType>>,
): z.ZodType | undefined {
  const of = (inner: ts.Node | undefined): z.ZodType | undefined => inner && schemaOf(inner, notes, whole);
  const { fileName } = node.getSourceFile();
  if (isDeclaration(node) && whole[nameOf(node)]) return whole[nameOf(node)];
  if (ts.isTypeAliasDeclaration(node) || ts.isParenthesizedTypeNode(node)) return of(node.type);
  if (ts.isInterfaceDeclaration(node)) {
    const [only, other] = node.heritageClauses?.[0]?.types ?? [];
    return other || node.members.length > 0 ? undefined : of(only);
  }
  const constantOf = ({ exprName }: ts.TypeQueryNode): unknown => {
    const [name, file] = homeOf(exprName.getText(), fileName);
    return notes.values.get(`${file}#${name}`);
  };
  if (ts.isTypeOperatorNode(node) && ts.isTypeQueryNode(node.type) && node.operator === ts.SyntaxKind.KeyOfKeyword) {
    const table = constantOf(node.type);
    return table ? z.literal(Object.keys(table)) : undefined;
  }
  if (ts.isTypeQueryNode(node)) {
    const value = constantOf(node);
    if (Array.isArray(value) && value.every((it) => typeof it !== 'object')) return z.array(z.literal(value));
    return isSchema(value) ? value : undefined;
  }
  if (ts.isIndexedAccessTypeNode(node)) {
    const holder = of(node.objectType);
    const key = ts.isLiteralTypeNode(node.indexType) ? nameOf({ name: node.indexType.literal }) : undefined;
    const inside = holder && bare(holder);
    if (!inside || inside instanceof z.ZodUnion) return undefined;
    return inside instanceof z.ZodObject ? fieldsOf(inside)[key ?? ''] : partsOf(inside)[0];
  }
  if (!(ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node))) return undefined;
  const name = (ts.isTypeReferenceNode(node) ? node.typeName : node.expression).getText();
  return TRANSPARENT.test(name) ? of(node.typeArguments?.[0]) : of(declarationOf(name, fileName));
}
