// Reading source files for the reference without a type checker, which would take twenty times as long.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { ROOT } from '../entries.js';

const parsed = new Map<string, ts.SourceFile>();

/** The syntax tree of some text. */
export const treeOf = (file: string, text: string): ts.SourceFile =>
  ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);

/** The syntax tree of a source file, by its path in the checkout. */
export function parse(file: string): ts.SourceFile {
  const tree = parsed.get(file) ?? treeOf(file, readFileSync(ROOT + file, 'utf8'));
  parsed.set(file, tree);
  return tree;
}

/** Every node that passes a test, from this one down. */
export function nodesIn<Found extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is Found): Found[] {
  const found: Found[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}

/** The constants at the top of a file. */
export const constantsIn = (tree: ts.SourceFile): readonly ts.VariableDeclaration[] =>
  tree.statements.filter(ts.isVariableStatement).flatMap((it) => it.declarationList.declarations);

/** The doc comment that stands straight before a node. */
export const docOf = (node: ts.Node): ts.JSDoc | undefined => (node as { jsDoc?: ts.JSDoc[] }).jsDoc?.at(-1);

/** A node's doc comment as one line, without its tags, or `''`. */
export const commentOf = (node: ts.Node): string =>
  (ts.getTextOfJSDocComment(docOf(node)?.comment) ?? '').replace(/\s+/g, ' ');

/** A property's name, without any quotes. */
export const nameOf = ({ name }: { readonly name?: ts.Node | undefined }): string =>
  name && (ts.isIdentifier(name) || ts.isLiteralExpression(name)) ? name.text : '';
