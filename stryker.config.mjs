// PACKAGE=core npx stryker run [--mutate <files>]. docs/checks.md has the method.
const name = process.env.PACKAGE ?? 'core';

/** Core, and each game's combat and movement. */
const FOLDERS = {
  core: 'data,dice,geometry,match,runtime',
  'flying-colors': 'movement,gunnery,damage,melee',
  'captains-sea': 'maneuver,speed,gunnery,damage,boarding',
  'sovereign-seas': 'movement,combat',
  '1805-sea-of-glory': 'movement,battle',
};

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation.config.ts', related: false },
  mutate: [`packages/${name}/src/{${FOLDERS[name]}}/**/*.ts`, '!**/*.test.ts'],
  // Prompts and messages are free to be reworded.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  disableTypeChecks: false,
  ignorePatterns: ['dist', 'site', 'examples', 'docs'],
  reporters: ['clear-text', 'json', 'progress-append-only'],
  clearTextReporter: { reportTests: false, logTests: false, allowColor: false },
  jsonReporter: { fileName: `reports/mutation-${name}.json` },
};
