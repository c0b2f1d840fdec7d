// The installed package's types: under the strictest flags, and as an editor shows them.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ENTRIES, GAME_IDS } from '../../scripts/entries.js';
import { emptyProject, install, pack, pinned, run } from './project.js';

const project = emptyProject();
const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: false,
  target: 'es2023',
  types: ['node'],
  noEmit: true,
};

// The types of boardgame.io itself do not compile without `skipLibCheck`.
const everyEntry = Object.keys(ENTRIES)
  .filter((name) => name !== 'core/online')
  .map((name, nth) => `export * as entry${nth} from 'age-of-sail/${name}';`);
const everyGame = GAME_IDS.map(
  (id, nth) => `
    import { engine as game${nth} } from 'age-of-sail/${id}';
    export const any${nth}: Engine = game${nth};
    export const match${nth} = createMatch(game${nth}, { scenario: String(${nth}), seed: 'types' }).state.turn;
    // A library's own declarations must be able to name what it exports.
    export const state${nth} = { ...game${nth}.createGame({ scenario: String(${nth}), seed: 'types' }) };
    export const view${nth} = { ...game${nth}.viewFor(state${nth}, null) };
    export const decisions${nth} = game${nth}.pendingDecisions(state${nth});`,
);

beforeAll(async () => {
  await install(project, await pack('.', project), pinned('@types/node'));
  const all = [...everyEntry, "import { createMatch, type Engine } from 'age-of-sail/core';", ...everyGame].join('\n');
  for (const ending of ['mts', 'cts']) {
    writeFileSync(join(project, `all.${ending}`), all);
    cpSync('test/packages/consumer/types.ts', join(project, `types.${ending}`));
  }
});
afterAll(() => rmSync(project, { recursive: true }));

test.each([
  ['typescript', 'nodenext', 'nodenext', ['mts']],
  ['typescript-native', 'nodenext', 'nodenext', ['mts', 'cts']],
  ['typescript-native', 'esnext', 'bundler', ['mts']],
])(
  'every entry compiles with %s for %s and %s, and mistakes do not',
  async (compiler, module, moduleResolution, endings) => {
    const files = endings.flatMap((ending) => [`all.${ending}`, `types.${ending}`]);
    writeFileSync(
      join(project, 'tsconfig.json'),
      JSON.stringify({ compilerOptions: { ...STRICT, declaration: true, module, moduleResolution }, files }),
    );
    expect(await run(project, 'node', resolve('node_modules', compiler, 'bin/tsc'))).toBe('');
  },
);

describe('in an editor', () => {
  const file = join(project, 'hover.mts');
  const source = `
    import type { Action, GameEvent, Options, Pack, RefusalCode, View } from 'age-of-sail/sovereign-seas';
    import { position } from 'age-of-sail/sovereign-seas/testing';
    export function read(action: Action, event: GameEvent, view: View, pack: Pack, code: /*code*/RefusalCode) {
      const options: Options = { /*option*/onStation: true };
      position({ /*layout*/peaceYear: 1802 });
      return [
        action.type === 'search' && action./*action*/type,
        event.type === 'fired' && event./*event*/hits,
        view.markers[0]?./*view*/voyages,
        pack.ships.list[0]?./*pack*/attack,
      ];
    }
    ${GAME_IDS.flatMap((id, nth) => [
      ...['Action', 'GameEvent', 'View', 'Pack', 'Scenario', 'Options'].map(
        (it) => `export type ${it}${nth} = import('age-of-sail/${id}').${it};`,
      ),
      `export type Layout${nth} = import('age-of-sail/${id}/testing').Layout;`,
    ]).join('\n')}`;
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => ({ strict: true, module: ts.ModuleKind.NodeNext, types: [] }),
    getScriptFileNames: () => [file],
    getScriptVersion: () => '1',
    getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(name === file ? source : (ts.sys.readFile(name) ?? '')),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });

  test.each([
    ['action', /Fight or the Avoid marker.*6\.5/],
    ['event', /sixes.*Rule 7\.31/],
    ['view', /Long Voyage.*11\.A2/],
    ['pack', /dice that she rolls.*7\.31/],
    ['layout', /peace.*10\.3\.2/],
    ['option', /a die of wear.*Rule 11\.A1/],
    ['code', /`PORT_FULL`: .*Rule 6\.21/],
  ])('the hover on a %s has its description and its rule', (mark, expected) => {
    const hover = service.getQuickInfoAtPosition(file, source.indexOf(`/*${mark}*/`) + mark.length + 5);
    expect(ts.displayPartsToString(hover.documentation)).toMatch(expected);
  });

  test('every field of an action, event, view, pack, scenario or layout has a hover', () => {
    const program = service.getProgram();
    const checker = program.getTypeChecker();
    const [seen, bare] = [new Set(), new Set()];
    let fields = 0;
    const visit = (type, path) => {
      if (seen.has(type)) return;
      seen.add(type);
      if (type.isUnion()) return type.types.map((it) => visit(it, path));
      if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return;
      for (const index of checker.getIndexInfosOfType(type)) visit(index.type, `${path}[]`);
      for (const field of checker.isArrayLikeType(type) ? [] : type.getProperties()) {
        fields++;
        // The keys of a record are data, and are declared nowhere.
        const isKey = !field.declarations?.length;
        if (!isKey && field.getDocumentationComment(checker).length === 0) bare.add(`${path}.${field.name}`);
        visit(checker.getTypeOfSymbol(field), `${path}.${field.name}`);
      }
    };
    for (const alias of program.getSourceFile(file).statements.filter(ts.isTypeAliasDeclaration)) {
      visit(checker.getTypeAtLocation(alias), alias.name.text);
    }
    expect([...bare]).toEqual([]);
    expect(fields).toBeGreaterThan(3000);
  });
});
