import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as flyingColors from 'age-of-sail/flying-colors';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
const ortugal = flyingColors.defaultPack.scenarios.find(({ id }) => id === 'cape-ortugal');
const changes = readFileSync('examples/custom-pack/my-copy.json', 'utf8');

// Worker threads need JavaScript, and the test must not depend on an earlier build.
beforeAll(async () => {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const banner = {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  };
  await build({
    entryPoints: ['cli/main.ts', 'cli/worker.ts'],
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner,
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

const cli = (...args) => spawnSync(process.execPath, ['main.js', ...args], { cwd: folder, encoding: 'utf8' });
const file = (name, content) => {
  writeFileSync(join(folder, name), content);
  return name;
};

test('--help lists the four commands', () => {
  expect(cli('--help').stdout).toMatch(/play.*simulate.*replay.*check/s);
});

describe('play', () => {
  test('with no arguments it fights Trafalgar, and says who fired on whom, who struck and who won', () => {
    const { stdout, status } = cli('play');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Flying Colors: Trafalgar.*Turn 1\n.* (fires on|rakes) .* strikes her colours.*Result after turn \d+: /s,
    );
    expect(stdout.split('\n').length).toBeLessThan(200);
  });

  test.each([['captains-sea'], ['sovereign-seas'], ['1805-sea-of-glory', 'trafalgar']])(
    '%s is told to its result',
    (...game) => {
      expect(cli('play', ...game).stdout).toMatch(/Turn \d+\n {2}\w.*Result after turn/s);
    },
  );

  test('its record replays to the same story, and a seat sees more than a spectator', () => {
    const story = cli(
      'play',
      'captains-sea',
      '--seed',
      'broke',
      '--turn-limit',
      '4',
      '--all',
      '--record',
      'duel.json',
    ).stdout;
    expect(cli('replay', 'duel.json', '--all').stdout).toBe(story.split('\n').slice(2).join('\n'));
    expect(story).toContain('The British player draws a card.');
    expect(cli('replay', 'duel.json', '--all', '--as', 'british').stdout).not.toContain(
      'The British player draws a card.',
    );
    const record = JSON.parse(readFileSync(join(folder, 'duel.json'), 'utf8'));
    record.actions[20] = { type: 'mutiny', player: 'british' };
    file('edited.json', JSON.stringify(record));
    expect(cli('replay', 'edited.json').stderr).toContain('record.actions[20]: is refused as UNKNOWN_ACTION');
    expect(cli('replay', 'edited.json', '--latest').stdout).toContain('Result after turn 4');
  });

  test("a name in a user's scenario cannot drive the terminal", () => {
    const { stdout } = cli(
      'play',
      'flying-colors',
      file('own.json', JSON.stringify({ ...ortugal, title: 'Wiped\u001b[2J\nout' })),
      '--turn-limit',
      '1',
    );
    expect(stdout).toContain('Wiped\ufffd[2J\ufffdout');
  });
});

test('simulate gives the same win rates for any number of workers', () => {
  const simulate = (...flags) =>
    cli('simulate', 'flying-colors', 'cape-ortugal', '--games', '6', '--random', 'french', ...flags).stdout;
  const json = simulate('--json', '--workers', '1');
  const { wins, draws } = JSON.parse(json);
  expect(simulate('--json', '--workers', '3')).toBe(json);
  expect(wins.british.games + wins.french.games + draws.games).toBe(6);
  // The Wilson intervals for 0 to 3 successes in 6.
  const [low, high] = [
    [0, 0.39],
    [0.03, 0.564],
    [0.097, 0.7],
    [0.188, 0.812],
  ][wins.french.games];
  expect(wins.french.interval95).toEqual([expect.closeTo(low), expect.closeTo(high)]);
  expect(simulate()).toMatch(new RegExp(`french \\(random\\) +${wins.french.games} +[\\d.]+% ± [\\d.]+%`));
});

describe('check', () => {
  const save = flyingColors.saveGame(flyingColors.createGame({ scenario: 'cape-ortugal', seed: 'check' }));

  test.each([
    ['pack: "my-copy"', changes],
    [`pack: "${flyingColors.defaultPack.id}"`, JSON.stringify(flyingColors.defaultPack, null, 2)],
    ['scenario: "Cape Ortugal', JSON.stringify(ortugal, null, '\t')],
    ['save: in turn 1', save],
  ])('a good %s passes with a byte-order mark and CRLF', (summary, text) => {
    const { stdout, status } = cli(
      'check',
      file('good.json', `\uFEFF${text.replaceAll('\n', '\r\n')}`),
      '--game',
      'flying-colors',
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining(`A good Flying Colors ${summary}`)]);
  });

  test('every problem gets a line with its path', () => {
    const { stderr, status } = cli(
      'check',
      file('bad.json', JSON.stringify({ ...ortugal, year: 'long ago', turns: 0 })),
      '--game',
      'flying-colors',
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^scenario\.year: .*\nscenario\.turns: .*\n$/)]);
  });
});

test.each([
  ['"chess" is not a game; the games are flying-colors', () => ['play', 'chess']],
  ['"jutland" is not a scenario; the scenarios are', () => ['play', 'flying-colors', 'jutland']],
  ['setup.options.rum: is not an option', () => ['simulate', '--option', 'rum']],
  ['--random: "pirates" is not a seat', () => ['simulate', '--random', 'pirates']],
  ['must be a whole number', () => ['simulate', '--games', 'many']],
  ['unknown command', () => ['plya']],
  ['no such file', () => ['replay', 'missing.json']],
  ["is not a match's record", () => ['replay', file('pack.json', changes)]],
  ['add --game', () => ['check', file('pack.json', changes)]],
  ['is not valid JSON', () => ['check', file('cut.json', changes.slice(0, 90))]],
  ['is not UTF-8 text', () => ['check', file('wide.json', Buffer.from(`\uFEFF${changes}`, 'utf16le'))]],
])('bad input fails with one line: %s', (message, args) => {
  const { stderr, stdout, status } = cli(...args());
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(message)]]);
});
