// What a game's rules say of themselves. Values come from running each file, and comments and test titles from parsing it.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Entry, Parts, Rule } from 'age-of-sail/core/authoring';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { ROOT } from './entries.js';

/** A kind of entry that a rule declares. */
export type Part = Exclude<keyof Parts, 'sections'>;

/** One action, event, refusal or the like. */
export interface RuleEntry {
  readonly part: Part;
  readonly name: string;
  /** The section that it cites. */
  readonly rule: string;
  /** Its doc comment as one line, or `''`. */
  readonly comment: string;
  /** The doc comment of each field, likewise. An option has no fields. */
  readonly fields: Readonly<Record<string, string>>;
}

/** The decisions that a frame asks, and the actions that answer them. */
export interface RuleFrame {
  /** `null` for what may be done at any time. */
  readonly kind: string | null;
  readonly asks: readonly string[];
  readonly takes: readonly string[];
}

/** One file of a chapter. */
export interface RuleFile {
  /** Its path in the checkout. */
  readonly file: string;
  readonly chapter: string;
  /** The name that it exports its rule under. */
  readonly name: string;
  readonly sections: readonly string[];
  readonly entries: readonly RuleEntry[];
  readonly frames: readonly RuleFrame[];
}

/** A test, or a group of tests, whose title cites the rulebook. */
export interface CitingTest {
  readonly file: string;
  readonly title: string;
  readonly sections: readonly string[];
}

const parse = (file: string): ts.SourceFile =>
  ts.createSourceFile(file, readFileSync(ROOT + file, 'utf8'), ts.ScriptTarget.Latest, true);

function nodesIn<Found extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is Found): readonly Found[] {
  const found: Found[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}

/** The files of core whose constants a rule may spread into its parts. */
const SHARED = ['parts', 'schemas'].map((name) => parse(`packages/core/src/referee/${name}.ts`));

/** An object's properties by name, through spreads, the file's own constants and the shared ones. */
function propertiesOf(node: ts.Node | undefined): ReadonlyMap<string, ts.Node> {
  if (!node) return new Map();
  if (ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node)) return propertiesOf(node.initializer);
  if (ts.isShorthandPropertyAssignment(node)) return propertiesOf(node.name);
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) return propertiesOf(node.expression);
  if (ts.isIdentifier(node)) {
    const constants = [node.getSourceFile(), ...SHARED].flatMap((it) => it.statements.filter(ts.isVariableStatement));
    return propertiesOf(
      constants.flatMap((it) => it.declarationList.declarations).find((it) => it.name.getText() === node.text),
    );
  }
  if (!ts.isObjectLiteralExpression(node)) return new Map();
  return new Map(
    node.properties.flatMap((it): (readonly [string, ts.Node])[] =>
      ts.isSpreadAssignment(it) ? [...propertiesOf(it.expression)] : [[it.name.getText().replaceAll("'", ''), it]],
    ),
  );
}

function commentOf(node: ts.Node | undefined): string {
  const doc = node && ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc);
  return (ts.getTextOfJSDocComment(doc?.comment) ?? '').replace(/\s+/g, ' ');
}

function entriesOf(file: string, { sections, ...parts }: Parts): readonly RuleEntry[] {
  const call = nodesIn(parse(file), ts.isCallExpression).find((it) => it.expression.getText() === 'defineRule');
  const written = propertiesOf(call?.arguments[0]);
  return (Object.entries(parts) as [Part, Record<string, Entry>][]).flatMap(([part, entries]) =>
    Object.entries(entries).map(([name, { rule = sections[0], extra: _extra, ...fields }]) => {
      const node = propertiesOf(written.get(part)).get(name);
      const names = part === 'options' ? [] : Object.keys(fields);
      const comments = names.map((field) => [field, commentOf(propertiesOf(node).get(field))]);
      return { part, name, rule, comment: commentOf(node), fields: Object.fromEntries(comments) };
    }),
  );
}

const framesOf = ({ code }: Rule): readonly RuleFrame[] =>
  code
    .filter(({ role }) => role === 'frame' || role === 'anyTime')
    .map(({ name, body }) => {
      const { asks = [], takes = [] } = body as Partial<RuleFrame>;
      return { kind: name || null, asks, takes };
    });

const isRule = (value: unknown): value is Rule =>
  typeof value === 'object' && value !== null && 'parts' in value && 'code' in value;

/** A game's rules, by chapter and file name. Throws for a file in a chapter that does not export just one. */
export function readRules(game: string): Promise<readonly RuleFile[]> {
  const files = globSync(`packages/${game}/src/rules/*/*.ts`, { cwd: ROOT, ignore: ['**/index.ts', '**/*.test.ts'] });
  return Promise.all(
    files.sort().map(async (file) => {
      const exported = Object.entries(await import(pathToFileURL(ROOT + file).href)).filter(
        (it): it is [string, Rule] => isRule(it[1]),
      );
      const [only] = exported;
      if (!only || exported.length > 1) throw new Error(`${file} must export one rule, not ${exported.length}.`);
      const [name, rule] = only;
      const { sections } = rule.parts;
      const chapter = basename(dirname(file));
      return { file, chapter, name, sections, entries: entriesOf(file, rule.parts), frames: framesOf(rule) };
    }),
  );
}

/** A game's tests that cite a section with `§`, in a title or in a table of titles. */
export function readTests(game: string): readonly CitingTest[] {
  const isText = (node: ts.Node): node is ts.LiteralLikeNode =>
    ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
  return globSync(`packages/${game}/src/**/*.test.ts`, { cwd: ROOT })
    .sort()
    .flatMap((file) =>
      nodesIn(parse(file), isText).flatMap(({ text: title }) => {
        const sections = title.match(/(?<=§)[\w.-]*\w/g);
        return sections ? { file, title, sections } : [];
      }),
    );
}
