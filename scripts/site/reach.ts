// What each action can bring about, read from the code that its rules declare for it.
import { posix } from 'node:path';
import ts from 'typescript';
import type { DescribedGame, Part } from '../descriptions/game.js';
import { constantsIn, nameOf, nodesIn, parse } from './syntax.js';

/** A step of play, with the decisions that it asks and the actions that answer them. */
export interface Frame {
  /** `''` for what may be done at any time. */
  readonly kind: string;
  readonly asks: readonly string[];
  readonly takes: readonly string[];
  readonly isSealed: boolean;
  /** Where its code is written. */
  readonly code: ts.Node;
  /** Where a function makes it, which hides its code, all the events and refusals that its rule declares. */
  readonly declared: readonly string[];
}

/** The names of some of a game's entries. */
export type Reach = Readonly<Record<'events' | 'refusals' | 'rolls', ReadonlySet<string>>>;

/** One type of action, among all that the code at hand may be given. */
interface Case {
  readonly type: string;
  readonly among: readonly string[];
}

/** An action that sets more procedures going than this has moved the turn on, and is not what they are about. */
const MOST_PROCEDURES = 8;

/** A game's frames. */
export function framesOf({ rules }: DescribedGame): readonly Frame[] {
  return rules.flatMap(({ rule, file }) =>
    rule.code
      .filter(({ role }) => role === 'frame' || role === 'anyTime')
      .map(({ name, body }) => {
        const calls = nodesIn(parse(file), ts.isCallExpression);
        const start = new RegExp(name ? `^(procedure|decision|sealed)\\(\\s*'${name}'` : '^anyTime\\(');
        const call =
          calls.find((it) => start.test(it.getText())) ?? calls.find((it) => /^\w+\.with\(/.test(it.getText()));
        const { asks = [], takes = [] } = body as Partial<Frame>;
        const code = call && start.test(call.getText()) ? call.arguments.at(-1) : call;
        const { events = {}, refusals = {} } = code === call ? rule.parts : {};
        const declared = [
          ...Object.keys(events).map((it) => `type:${it}`),
          ...Object.keys(refusals).map((it) => `any:${it}`),
        ];
        return {
          kind: name,
          asks,
          takes,
          isSealed: 'resolve' in (body as object),
          code: code ?? parse(file),
          declared,
        };
      }),
  );
}

/** The function or constant that a name at the top of a file stands for, through any import within the game. */
function declarationOf(name: string, tree: ts.SourceFile): ts.Node | undefined {
  const own = [...tree.statements.filter(ts.isFunctionDeclaration), ...constantsIn(tree)];
  const found = own.findLast((it) => nameOf(it) === name);
  if (found) return found;
  for (const { importClause, moduleSpecifier } of tree.statements.filter(ts.isImportDeclaration)) {
    const path = nameOf({ name: moduleSpecifier });
    const bindings = importClause?.namedBindings;
    const binding = bindings && ts.isNamedImports(bindings) && bindings.elements.find((it) => nameOf(it) === name);
    if (!binding || !path.startsWith('.')) continue;
    const file = posix.join(posix.dirname(tree.fileName), path).replace(/js$/, 'ts');
    return file.includes('/rules/')
      ? declarationOf((binding.propertyName ?? binding.name).text, parse(file))
      : undefined;
  }
  return undefined;
}

const isTypeOfAction = (node: ts.Node): boolean => /(^|\.)type$/.test(node.getText());

/** Whether a condition holds for this type of action, where the type settles it. */
function verdictOn(condition: ts.Expression, given: Case): boolean | undefined {
  if (ts.isParenthesizedExpression(condition)) return verdictOn(condition.expression, given);
  if (!ts.isBinaryExpression(condition)) return undefined;
  const { left, right } = condition;
  const sign = condition.operatorToken.getText();
  if (sign === '&&' || sign === '||') {
    const [settles, both] = [sign === '||', [verdictOn(left, given), verdictOn(right, given)]];
    return both.includes(settles) ? settles : both.includes(undefined) ? undefined : !settles;
  }
  const isTest = ['===', '!=='].includes(sign) && isTypeOfAction(left) && given.among.includes(nameOf({ name: right }));
  return isTest ? (nameOf({ name: right }) === given.type) === (sign === '===') : undefined;
}

const returns = (node: ts.Node | undefined): boolean =>
  node !== undefined && (ts.isReturnStatement(node) || (ts.isBlock(node) && returns(node.statements.at(-1))));

/** The parts of a node that can run for this type of action. */
function liveParts(node: ts.Node, given: Case): readonly (ts.Node | undefined)[] {
  if (ts.isTypeNode(node)) return [];
  if (ts.isPropertyAccessExpression(node)) return [node.expression];
  if (ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node)) return [node.initializer];
  if (ts.isFunctionLike(node)) return [(node as ts.FunctionLikeDeclaration).body];
  const branch = (test: ts.Expression, yes: ts.Node, no?: ts.Node) => {
    const verdict = verdictOn(test, given);
    return [test, verdict === false ? undefined : yes, verdict === true ? undefined : no];
  };
  if (ts.isIfStatement(node)) return branch(node.expression, node.thenStatement, node.elseStatement);
  if (ts.isConditionalExpression(node)) return branch(node.condition, node.whenTrue, node.whenFalse);
  if (ts.isBinaryExpression(node) && node.operatorToken.getText() === '&&') return branch(node.left, node.right);
  if (ts.isBlock(node)) {
    const last = node.statements.findIndex(
      (it) => ts.isIfStatement(it) && verdictOn(it.expression, given) && returns(it.thenStatement),
    );
    return last < 0 ? node.statements : node.statements.slice(0, last + 1);
  }
  if (ts.isSwitchStatement(node) && isTypeOfAction(node.expression)) {
    const { clauses } = node.caseBlock;
    const labels = clauses.map((it) => (ts.isCaseClause(it) ? nameOf({ name: it.expression }) : 'default'));
    const first = labels.indexOf(labels.includes(given.type) ? given.type : 'default');
    if (labels.some((it) => given.among.includes(it))) {
      return first < 0 ? [] : (clauses.slice(first).find((it) => it.statements.length > 0)?.statements ?? []);
    }
  }
  const isByType =
    ts.isObjectLiteralExpression(node) && node.properties.every((it) => given.among.includes(nameOf(it)));
  if (isByType && node.properties.length > 1) return node.properties.filter((it) => nameOf(it) === given.type);
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}

/** Each string in some of a frame's functions and in all that they call, as `<the field that it is given to>:<text>`. */
function stringsIn({ code, declared }: Frame, functions: readonly string[], given: Case): ReadonlySet<string> {
  const [found, seen] = [new Set(declared), new Set<ts.Node>()];
  const visit = (node: ts.Node | undefined, field: string): void => {
    if (!node || seen.has(node) || (ts.isCallExpression(node) && node.expression.getText() === 'defineRule')) return;
    seen.add(node);
    if (ts.isStringLiteral(node)) found.add(`${field}:${node.text}`).add(`any:${node.text}`);
    else if (ts.isIdentifier(node)) visit(declarationOf(node.text, node.getSourceFile()), '');
    const inner = ts.isPropertyAssignment(node) ? nameOf(node) : ts.isCallExpression(node) ? '' : field;
    const isComparison = ts.isBinaryExpression(node) && /^[=!]==$/.test(node.operatorToken.getText());
    for (const part of liveParts(node, given))
      if (!(isComparison && part && ts.isStringLiteral(part))) visit(part, inner);
  };
  const isWanted = (it: ts.ObjectLiteralElement): boolean =>
    ts.isSpreadAssignment(it) || functions.includes(nameOf(it));
  for (const part of ts.isObjectLiteralExpression(code) ? code.properties.filter(isWanted) : [code]) visit(part, '');
  return found;
}

/** What the code for one type of action can give, with the procedures that it puts on the agenda. */
export function reachOf(game: DescribedGame, frames: readonly Frame[], type: string): Reach {
  const stringsOf = (all: readonly Frame[], ...functions: string[]): ReadonlySet<string> =>
    new Set(all.flatMap((it) => [...stringsIn(it, functions, { type, among: it.takes })]));
  const answered = frames.filter(({ takes }) => takes.includes(type));
  let all = stringsOf(answered, 'answer', 'resolve');
  for (let followed = 0; ; ) {
    const found = all;
    const procedures = frames.filter(({ kind, takes }) => takes.length === 0 && found.has(`kind:${kind}`));
    if (procedures.length === followed || (followed > 0 && procedures.length > MOST_PROCEDURES)) break;
    followed = procedures.length;
    all = new Set([...found, ...stringsOf(procedures, 'run')]);
  }
  const named = (part: Part, field: string, strings: ReadonlySet<string>): ReadonlySet<string> =>
    new Set(game.entries.filter((it) => it.part === part && strings.has(`${field}:${it.name}`)).map((it) => it.name));
  return {
    events: named('events', 'type', all),
    rolls: named('rolls', 'id', all),
    refusals: named('refusals', 'any', stringsOf(answered, 'refuse')),
  };
}
