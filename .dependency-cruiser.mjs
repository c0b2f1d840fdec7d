// Which way imports may point, type imports included. Tests may import anything.

/** A game's rooms. Each imports only from those after it. */
const ROOMS = ['computer', 'text', 'view', 'rules', 'pack', 'model'];
const GAME = '^packages/(?!core/|battles/)[^/]+/src';

const rule = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });
const inGame = (places) => `${GAME}/(${places.join('|')})`;

export default {
  forbidden: [
    ...ROOMS.map((room, index) =>
      rule(
        `${room}-imports-downward`,
        { path: inGame([`${room}/`]) },
        { path: GAME, pathNot: inGame(ROOMS.slice(index).map((it) => `${it}/`)) },
      ),
    ),
    rule('migrations-imports-downward', { path: inGame(['migrations']) }, { path: inGame(['(index|game)\\.ts']) }),
    // `testing` needs the engine, so it stands above the game, whose own entry must not load fast-check.
    rule(
      'only-tests-import-testing',
      { pathNot: '/src/(testing|sample)/' },
      { path: ['/src/testing/', 'node_modules/fast-check/'] },
    ),
    // The host, which no game imports, has its own few messages in both languages.
    rule('only-tests-import-japanese', { pathNot: '/src/(text/ja[./]|host/messages)' }, { path: '/src/text/ja[./]' }),
    rule(
      'every-file-is-in-a-room',
      { path: GAME, pathNot: inGame(['(index|game|migrations)\\.ts', `(testing|${ROOMS.join('|')})/`]) },
      {},
    ),
    rule('no-circle-of-files', {}, { circular: true }),
    rule('no-circle-of-chapters', { path: `${GAME}/rules/[^/]+$` }, { circular: true }, { scope: 'folder' }),
    rule(
      'only-core-is-shared',
      { path: '^packages/([^/]+)/', pathNot: '^packages/battles/' },
      { pathNot: ['^packages/($1|core)/src/', 'node_modules/'], dependencyTypesNot: ['core'], couldNotResolve: false },
    ),
    rule(
      'battles-uses-the-entries-of-core-and-flying-colors',
      { path: '^packages/battles/' },
      { path: '^packages/', pathNot: '^packages/(battles/|(core|flying-colors)/src/(index|[^/]+/index)\\.ts$)' },
    ),
    rule(
      'games-use-the-entries-of-core',
      { path: GAME },
      { path: '^packages/core/', pathNot: '^packages/core/src/(index|[^/]+/index|text/(en|ja))\\.ts$' },
    ),
    // `core/online` names the types of the Node server that it is given.
    rule('no-node', { pathNot: '^packages/core/src/online/' }, { dependencyTypes: ['core'] }),
    rule(
      'no-node-but-its-types',
      { path: '^packages/core/src/online/' },
      { dependencyTypes: ['core'], dependencyTypesNot: ['type-only'] },
    ),
    rule('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: ['\\.test\\.ts$', '^packages/[^/]+/(dist|tooling)/'],
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
