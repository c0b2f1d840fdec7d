// Reading source files in the build. Rolldown's own parser does it in less time than TypeScript takes to load.
import { readFileSync } from 'node:fs';
import { type ESTree, parseSync } from 'rolldown/utils';
import { ROOT } from '../entries.js';

type Node = ESTree.Node;

/** The nodes of some types. */
export type NodeOf<Type extends Node['type']> = Node & { readonly type: Type };

/** A file's text and syntax tree. */
export class Source {
  readonly program: ESTree.Program;
  /** Each doc comment, by where the code after it starts. */
  readonly #docs = new Map<number, ESTree.Span>();
  #lineEnds: readonly number[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    const { program, comments, errors } = parseSync(file, text);
    if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
    this.program = program;
    const gap = /(?:\s|\/\/.*)*/y;
    for (const comment of comments.filter(({ start }) => text.startsWith('/**', start))) {
      gap.lastIndex = comment.end;
      gap.test(text);
      this.#docs.set(gap.lastIndex, comment);
    }
  }

  /** The text of a node or a comment, or `''`. */
  textOf(span: ESTree.Span | null | undefined): string {
    return span ? this.text.slice(span.start, span.end) : '';
  }

  /** The doc comment that stands straight before a node. */
  docOf({ start }: ESTree.Span): ESTree.Span | undefined {
    return this.#docs.get(start);
  }

  /** A node's doc comment as one line, without its tags, or `''`. */
  commentOf(node: ESTree.Span): string {
    const lines = this.textOf(this.docOf(node)).slice('/**'.length, -'*/'.length);
    return lines
      .replace(/\s*\n\s*\*?/g, ' ')
      .replace(/(^| )@\w.*/, '')
      .replace(/\s+/g, ' ')
      .trim();
  }

  /** The line on which a node starts, counted from 1. */
  lineOf({ start }: ESTree.Span): number {
    this.#lineEnds ??= Array.from(this.text.matchAll(/$/gm), ({ index }) => index);
    return this.#lineEnds.findIndex((end) => end >= start) + 1;
  }

  /** The declarations of some types at the top of the file, each with the statement that holds it and its doc comment. */
  declarations<Type extends Node['type']>(...types: readonly Type[]): readonly (readonly [NodeOf<Type>, Node])[] {
    return this.program.body.flatMap((statement) => {
      const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      const nodes = declared?.type === 'VariableDeclaration' ? declared.declarations : [declared];
      return nodes.flatMap((it) => (it && types.includes(it.type as Type) ? [[it as NodeOf<Type>, statement]] : []));
    });
  }
}

const read = new Map<string, Source>();

/** A source file, by its path in the checkout. */
export function sourceOf(file: string): Source {
  const source = read.get(file) ?? new Source(file, readFileSync(ROOT + file, 'utf8'));
  read.set(file, source);
  return source;
}

/** Every node of a type, from this one down. All that it passes are given their `parent`. */
export function descendants<Type extends Node['type']>(root: Node, type: Type): readonly NodeOf<Type>[] {
  const found: NodeOf<Type>[] = [];
  const visit = (value: unknown, parent: Node | null | undefined): void => {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) visit(item, parent);
      return;
    }
    const node = Object.assign(value, { parent }) as Node;
    if (node.type === type) found.push(node as NodeOf<Type>);
    for (const key in node) if (key !== 'parent') visit(node[key as keyof Node], node);
  };
  visit(root, root.parent);
  return found;
}

/** The name that a key or an id gives, without any quotes. */
export const keyName = (key: Node): string =>
  key.type === 'Identifier' ? key.name : key.type === 'Literal' ? String(key.value) : '';
