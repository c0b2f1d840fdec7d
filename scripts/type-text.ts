// Writes a TypeScript type out in full, one field to a line, so that any change to it shows in a diff.
import ts from 'typescript';

const DEEPEST = 14;
const LONGEST_LINE = 100;
const indented = (text: string): string => text.replaceAll('\n', '\n  ');

function block(open: string, lines: readonly string[], close: string, separator: string): string {
  const flat = `${open} ${lines.join(`${separator} `)} ${close}`;
  if (flat.length <= LONGEST_LINE && !flat.includes('\n')) return lines.length > 0 ? flat : open + close;
  return `${open}\n${lines.map((line) => `  ${indented(line)}${separator}\n`).join('')}${close}`;
}

/** Two ways to write a type. */
export interface TypeWriter {
  /** In full, even if it has a name. */
  define(type: ts.Type): string;
  /** By its name, if it has one. */
  mention(type: ts.Type): string;
}

/** A writer of types, which uses the given names for the types that have them. */
export function typeWriter(checker: ts.TypeChecker, names: ReadonlyMap<ts.Type, string>): TypeWriter {
  const plain = (type: ts.Type): string => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  const declaredIn = (type: ts.Type): string => type.getSymbol()?.declarations?.[0]?.getSourceFile().fileName ?? '';

  const signature = (call: ts.Signature, depth: number): string => {
    const generics = call.typeParameters?.map(plain).join(', ');
    const parameters = call.parameters.map((parameter) => {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration | undefined;
      const name = `${node?.dotDotDotToken ? '...' : ''}${parameter.name}${node?.questionToken || node?.initializer ? '?' : ''}`;
      return `${name}: ${inner(checker.getTypeOfSymbol(parameter), depth)}`;
    });
    return `${generics ? `<${generics}>` : ''}(${parameters.join(', ')}) => ${inner(call.getReturnType(), depth)}`;
  };

  const inner = (type: ts.Type, depth: number): string => {
    const name = names.get(type);
    if (name) return name;
    const target = names.get((type as ts.TypeReference).target);
    if (!target) return whole(type, depth + 1);
    const { length } = (type as ts.TypeReference).target.typeParameters ?? [];
    return `${target}<${checker
      .getTypeArguments(type as ts.TypeReference)
      .slice(0, length)
      .map((it) => inner(it, depth + 1))
      .join(', ')}>`;
  };

  const whole = (type: ts.Type, depth: number): string => {
    if (depth > DEEPEST) return '…';
    if (type.isUnionOrIntersection() && !(type.flags & ts.TypeFlags.Boolean)) {
      const parts = type.types.map((part) => inner(part, depth)).sort();
      const sign = type.isUnion() ? '|' : '&';
      return parts.join('').length > LONGEST_LINE
        ? parts.map((part) => `\n  ${sign} ${indented(part)}`).join('')
        : parts.join(` ${sign} `);
    }
    if (!(type.flags & ts.TypeFlags.Object)) return plain(type);
    const items = (): string[] => checker.getTypeArguments(type as ts.TypeReference).map((item) => inner(item, depth));
    if (checker.isTupleType(type)) return `[${items().join(', ')}]`;
    if (checker.isArrayType(type)) return `${type.getSymbol()?.name}<${items()[0]}>`;
    // A schema's data is written under the type that is inferred from it.
    if (declaredIn(type).includes('/zod/')) return `zod.${type.getSymbol()?.name}`;
    if (declaredIn(type).includes('node_modules') && !type.getSymbol()?.name.startsWith('__')) return plain(type);
    const calls = [
      ...type.getCallSignatures().map((call) => signature(call, depth)),
      ...type.getConstructSignatures().map((call) => `new ${signature(call, depth)}`),
    ];
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((index) => `[${plain(index.keyType)}]: ${inner(index.type, depth)}`);
    const fields = type
      .getProperties()
      .filter(
        (field) =>
          !field.name.startsWith('__@') && !field.declarations?.[0]?.getSourceFile().fileName.includes('node_modules'),
      )
      .map(
        (field) =>
          `${field.name}${field.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${inner(checker.getTypeOfSymbol(field), depth)}`,
      );
    const members = [...calls, ...indexes, ...fields.sort()];
    return members.length === 1 && calls.length === 1 ? calls.join('') : block('{', members, '}', ';');
  };
  return { define: (type) => whole(type, 0), mention: (type) => inner(type, 0) };
}
