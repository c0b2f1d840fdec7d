import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as flyingColors from 'age-of-sail/flying-colors';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from './games.js';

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
    entryPoints: ['cli/main.ts', 'cli/worker.ts', 'cli/search-worker.ts'],
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner,
    external: ['libsql', 'pg'],
    define: { __filename: 'import.meta.url' },
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

const cli = (...args) => spawnSync(process.execPath, ['main.js', ...args], { cwd: folder, encoding: 'utf8' });
const file = (name, content) => {
  writeFileSync(join(folder, name), content);
  return name;
};

const read = (name) => readFileSync(join(folder, name), 'utf8');
/** Runs a line of shell, in which "$0" is Node. */
const shell = (line) => spawnSync('bash', ['-c', line, process.execPath], { cwd: folder, encoding: 'utf8' });

test('--help lists the commands', () => {
  expect(cli('--help').stdout).toMatch(/play.*simulate.*replay.*check.*pack/s);
});

test('--version gives the release', () => {
  expect(cli('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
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
    expect(cli('replay', 'edited.json').stderr).toMatch(/record.actions\[20\]: .* edited/);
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

describe('--record', () => {
  const duel = ['play', 'captains-sea', '--turn-limit', '2'];
  const endless = ['main.js', 'play', '1805-sea-of-glory', '--all', '--record'];
  const leftovers = (name) => readdirSync(folder).filter((it) => it.startsWith(`${name}.`));

  test.each([
    ['its own pack', changes],
    ['a save', flyingColors.saveGame(flyingColors.createGame({ scenario: 'cape-ortugal', seed: 'kept' }))],
    ['notes', 'Engage the enemy more closely'],
    ['an empty file', ''],
    ['other JSON with a "record" field', '{ "record": 1, "game": "cricket" }'],
  ])('never replaces %s, by its name or through a link', (name, content) => {
    symlinkSync(file('kept.json', content), join(folder, name));
    for (const destination of ['kept.json', name]) {
      const { status, stdout, stderr } = cli('play', '--pack', file('p.json', changes), '--record', destination);
      expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining("is not a match's record")]);
    }
    expect(read('kept.json')).toBe(content);
  });

  test('a destination that cannot be written is refused before the game', () => {
    mkdirSync(join(folder, 'folder'));
    symlinkSync('nowhere/duel.json', join(folder, 'dangling'));
    shell('mkfifo pipe');
    for (const name of ['nowhere/duel.json', 'nowhere/', 'folder', 'dangling', 'pipe', 'x'.repeat(250), '']) {
      const { status, stdout, stderr } = cli(...duel, '--record', name);
      expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^error: --record.*\n$/)]);
    }
  });

  test('replaces an earlier record through a link, and leaves it whole if the write stops part way', () => {
    cli(...duel, '--seed', 'first', '--record', 'earlier.json');
    symlinkSync('earlier.json', join(folder, 'link.json'));
    expect(cli(...duel, '--seed', 'second', '--record', 'link.json').status).toBe(0);
    const earlier = read('earlier.json');
    expect([JSON.parse(earlier).setup.seed, lstatSync(join(folder, 'link.json')).isSymbolicLink()]).toEqual([
      'second',
      true,
    ]);
    const { status, stderr } = shell(`ulimit -f 2; "$0" main.js ${duel.join(' ')} --record earlier.json`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot be written: file too large')]);
    expect([read('earlier.json'), leftovers('earlier.json')]).toEqual([earlier, []]);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('%s leaves a record of the game so far', async (signal, code) => {
    const child = spawn(process.execPath, [...endless, signal], { cwd: folder });
    await once(child.stdout, 'data');
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([code, null]);
    expect(cli('replay', signal).stdout).toMatch(/The game is unfinished, in turn \d+\.\n$/);
  });

  test('a file that appears during the game is not replaced', async () => {
    const child = spawn(process.execPath, [...endless, 'late.json'], { cwd: folder });
    await once(child.stdout, 'data');
    file('late.json', changes);
    child.kill('SIGINT');
    expect([await once(child, 'exit'), read('late.json')]).toEqual([[1, null], changes]);
  });

  test('the whole game is recorded although its output is closed', () => {
    shell(`"$0" main.js ${duel.join(' ')} --all --record unheard.json | true`);
    expect(cli('replay', 'unheard.json').stdout).toContain('Result after turn');
  });
});

describe('replay', () => {
  test('a battle is told in short just as it was when played', () => {
    const { stdout } = cli('play', 'flying-colors', 'cape-ortugal', '--record', 'battle.json');
    expect(cli('replay', 'battle.json').stdout).toBe(stdout.split('\n').slice(2).join('\n'));
  });

  test("after a correction it tells the stored log, and then where today's rules part from it", () => {
    const pack = (changed) => file('own-pack.json', JSON.stringify({ id: 'own', ...changed }));
    const battle = ['flying-colors', 'cape-ortugal', '--turn-limit', '1'];
    const { stdout } = cli('play', ...battle, '--all', '--pack', pack({}), '--record', 'before.json');
    const slower = { plain: 1, full: 1 };
    const movement = { running: slower, reaching: slower, beating: slower };
    const [, stamp] = cli('replay', 'before.json', '--pack', pack({ movement })).stderr.match(/"replaces": \["(.*?)"/);
    const after = cli('replay', 'before.json', '--all', '--pack', pack({ movement, replaces: [stamp] }));
    const lines = after.stdout.trimEnd().split('\n');
    expect([after.status, lines.pop()]).toEqual([0, expect.stringMatching(/^Today's rules part .* at record.actions/)]);
    expect(lines).toEqual(stdout.trimEnd().split('\n').slice(2));
  });

  test('a format-1 record that no longer replays is told with its gap marked', () => {
    const setup = { scenario: 'cape-ortugal', seed: 'old' };
    const latest = JSON.parse(flyingColors.saveGame(flyingColors.concede(flyingColors.createGame(setup), 'french')));
    const actions = [{ type: 'ahead', player: 'british', ship: 'ghost' }];
    const old = file('old.json', JSON.stringify({ record: 1, game: 'flying-colors', setup, actions, latest }));
    const { status, stdout } = cli('replay', old);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Part of the log is missing.*British win.*part from this record at record.actions\[0\]/s),
    ]);
  });
});

describe('a stream', () => {
  test.each(['check /dev/stdin', 'replay /dev/stdin', 'play --pack /dev/stdin'])('with no end stops %s', (command) => {
    const { status, stderr } = shell(`yes | "$0" main.js ${command}`);
    expect([status, stderr]).toEqual([1, 'error: /dev/stdin: is larger than the limit of 50 MB\n']);
  });

  test("gives its pack to all of simulate's workers", () => {
    const simulate =
      'main.js simulate flying-colors cape-ortugal --games 2 --workers 2 --turn-limit 1 --pack /dev/stdin';
    expect(shell(`cat ${file('piped.json', changes)} | "$0" ${simulate}`).stdout).toContain('2 games');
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

describe('--language', () => {
  const war = ['sovereign-seas', '--turn-limit', '2'];
  const polish = { 'event.yearBegan': 'Rok {year}.', 'name.seat.england': 'Anglia', 'name.seat.europe': '{Europa}' };
  const own = JSON.stringify({ ...polish, 'name.seat.europe': 'Europa\u001b[2J' });
  /** Words of the command's own, and ones that no English story does without. */
  const ENGLISH = /\b(Turn|Result|Scores|seed|win|games|computer|random|drawn|[Tt]he|and|on|with|to)\b/;
  const untitled = (story) => story.replace(/^.*?：/, '');

  test.each(Object.keys(GAMES))('%s is told in Japanese', (game) => {
    const { stdout } = cli('play', game, '--turn-limit', '4', '--language', 'ja');
    expect(stdout).toMatch(/（シード「1805」）\n.*ターンでの結果：.*得点：[^A-Za-z]+$/s);
    // A ship's name may have any word in it, but is never followed by a full stop.
    expect(untitled(stdout)).not.toMatch(/[a-z]\.(\s|$)|\b(Turn|Result|Scores)\b/);
  });

  test('a record that was played in one language is told in another', () => {
    const told = (...flags) =>
      cli('play', ...war, '--all', ...flags)
        .stdout.split('\n')
        .slice(2)
        .join('\n');
    const japanese = told('--language', 'JA-jp', '--record', 'war.json');
    expect(cli('replay', 'war.json', '--all', '--language', 'ja').stdout).toBe(japanese);
    expect(cli('replay', 'war.json', '--all').stdout).toBe(told());
    expect(japanese).not.toBe(told());
  });

  test('simulate gives its table in Japanese', () => {
    const { stdout } = cli('simulate', ...war, '--games', '2', '--random', 'europe', '--language', 'ja');
    expect(stdout).toMatch(/2ゲーム.*（コンピュータ）\n.*（ランダム）\n.*引き分け\n$/s);
    expect(untitled(stdout)).not.toMatch(ENGLISH);
  });

  test("a catalogue of one's own is used as far as it goes, and stays text", () => {
    const { stdout } = cli('play', ...war, '--language', file('pl.json', `\uFEFF${own}`), '--locale', 'pl');
    expect(stdout).toMatch(/Rok 1756\..*Scores: Anglia -?\d+, Europa\ufffd\[2J /s);
  });

  test('check counts the messages of a good catalogue, and gives each fault of a bad one with its path', () => {
    const check = (text, ...flags) => cli('check', file('pl.json', text), '--game', 'sovereign-seas', ...flags);
    expect(check(own).stdout).toMatch(/catalogue: 3 of its \d+ messages, and the rest stay English/);
    const plural = { 'event.yearBegan': '{year, plural, few {a} other {b}}' };
    expect(check(JSON.stringify(plural), '--locale', 'pl').status).toBe(0);
    const { status, stderr } = check(
      JSON.stringify({ ...polish, ...plural, 'event.yaerBegan': 'Rok', 'list.and': '{' }),
    );
    expect([status, stderr.trimEnd().split('\n')]).toEqual([
      1,
      [
        expect.stringMatching(/^catalogue\["event.yearBegan"\]: counts .* with --locale$/),
        expect.stringMatching(/^catalogue\["name.seat.europe"\]: has \{Europa\}/),
        expect.stringMatching(/^catalogue\["event.yaerBegan"\]: is not a message/),
        expect.stringMatching(/^catalogue\["list.and"\]: is not an ICU message/),
      ],
    ]);
    expect(check(JSON.stringify({ event: { yearBegan: 'Rok' } })).stderr).toMatch(/^catalogue.event: .* is flat/);
    expect(check(JSON.stringify({ 'host.refusal.STALE_MOVE': '{' })).stderr).toMatch(
      /^catalogue\["host.refusal.STALE_MOVE"\]: is not an ICU/,
    );
  });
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

  test('a scenario that lacks its title is still checked as a scenario', () => {
    const untitled = file('untitled.json', JSON.stringify({ ...ortugal, title: undefined }));
    expect(cli('check', untitled, '--game', 'flying-colors').stderr).toMatch(/^scenario\.title: .*\n$/);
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
  ['--search: "british" is given to --random too', () => ['play', '--random', 'british', '--search', 'british']],
  ['--language: "klingon" is not en, ja or', () => ['play', '--language', 'klingon']],
  ["--locale: goes with a catalogue's file", () => ['play', '--locale', 'pl']],
  [
    '--locale: "po lski" is not a language tag',
    () => ['play', '--language', file('e.json', '{}'), '--locale', 'po lski'],
  ],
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

describe('pack', () => {
  test.each(['copy.xlsx', 'copy'])('export writes %s once, and import and check read it', (name) => {
    expect(cli('pack', 'export', 'captains-sea', name).stdout).toMatch(/^Wrote \d+ sheets/);
    expect(JSON.parse(cli('pack', 'import', name).stdout)).toEqual({ id: 'my-copy' });
    expect(cli('check', name).stdout).toMatch(/^A good Captain's Sea pack: "my-copy"/);
    expect(cli('pack', 'export', 'flying-colors', name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('exists already'),
    });
    expect(cli('play', 'flying-colors', '--pack', name).stderr).toContain('is for "captains-sea"');
  });

  test('every --pack takes sheets, which are the same pack as the JSON that import gives', () => {
    mkdirSync(join(folder, 'sheets'));
    file('sheets/Fire.csv', 'Roll;Out;Hull;Rigging;Seen\n4;yes;0;0\n5;no;2;2\n');
    const imported = cli('pack', 'import', 'flying-colors', 'sheets');
    expect(imported.stderr).toBe('Not read: the column "Seen" at Fire.csv!E1.\n');
    const json = file('sheets.json', imported.stdout);
    expect(cli('pack', 'export', 'flying-colors', 'sheets.xlsx', '--pack', json).status).toBe(0);
    const game = ['flying-colors', 'cape-ortugal', '--turn-limit', '1'];
    expect(cli('play', ...game, '--pack', 'sheets', '--record', 'sheets-record.json').status).toBe(0);
    expect(cli('replay', 'sheets-record.json').stderr).toContain('"my-copy"');
    expect(cli('replay', 'sheets-record.json', '--pack', 'sheets.xlsx').status).toBe(0);
    expect(cli('check', 'sheets-record.json', '--pack', json).status).toBe(0);
    const simulated = cli('simulate', ...game, '--games', '2', '--workers', '2', '--pack', 'sheets');
    expect(simulated).toMatchObject({ status: 0, stderr: imported.stderr });
  });

  test('import lists each problem on a line of its own, and prints no JSON', () => {
    const sheet = file('Fire.csv', 'Roll,out,hull,rigging\n4,yes,one,0\n5,no,2,two\n');
    const { status, stdout, stderr } = cli('pack', 'import', sheet, '--game', 'flying-colors');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^Fire.csv!C2: has "one".*\nFire.csv!D3: has "two".*\n$/);
  });
});

describe('a layout', () => {
  const sovereign = { game: 'sovereign-seas', turn: 3, score: { england: 900 } };
  const layout = (changes) => file('layout.json', `\uFEFF${JSON.stringify({ ...sovereign, ...changes })}`);

  test.each(Object.keys(GAMES))("%s's example is checked, and played to its end and recorded", (id) => {
    const example = resolve(`examples/layouts/${id}.json`);
    const [, turn] = /^A good .* layout: in turn (\d+)\.\n {2}\w+: /.exec(cli('check', example).stdout);
    const limit = `${Number(turn) + 1}`;
    expect(cli('play', example, '--turn-limit', limit, '--record', `${id}.json`).stdout).toContain('Result after turn');
    expect(cli('check', `${id}.json`).stdout).toMatch(/^A good .* record: \d+ actions\.\n$/);
  });

  test('simulate starts every game from it', () => {
    const { stdout } = cli('simulate', 'sovereign-seas', layout({ turnLimit: 3 }), '--games', '3', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ meanTurns: 3, wins: { england: { games: 3 } } });
  });

  test('its own seed stands unless the flag is given', () => {
    const heading = (...flags) => cli('play', layout({ seed: 'mine', turnLimit: 3 }), ...flags).stdout.split('\n')[0];
    expect([heading(), heading('--seed', 'other')]).toEqual([
      'Sovereign of the Seas: a position of your own (seed "mine")',
      'Sovereign of the Seas: a position of your own (seed "other")',
    ]);
  });

  test.each(['play', 'simulate', 'check'])('%s refuses an impossible one with its path', (command) => {
    const { stderr, status } = cli(command, layout({ ships: [{ id: 'flying-dutchman' }] }));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/layout\.ships\[0\]\.id: .*flying-dutchman/)]);
  });

  test('one that does not name its game needs the game before it', () => {
    expect(cli('play', layout({ game: undefined })).stderr).toContain('does not name its game');
  });
});

describe('a campaign whose battles are fought in Flying Colors', () => {
  const year = ['sovereign-seas', '--option', 'battlesElsewhere', '--turn-limit', '1'];
  const ending = ({ stdout }) => stdout.trim().split('\n').slice(-2);

  test('plays to its end, and to the same end when it is stopped in mid-battle and taken up again', () => {
    const whole = cli('play', ...year, '--record', 'whole.json');
    expect(whole.stdout).toMatch(/Flying Colors, .+: England \d+ against Europe \d+\.\n {2}After \d+ turns?: /);
    expect(whole.stdout).toContain('Result after turn 1');
    const { actions } = JSON.parse(read('whole.json'));
    const steps = actions.findIndex(({ player }) => player === 'referee') + 30;
    expect(cli('play', ...year, '--steps', `${steps}`, '--record', 'part.json').stdout).toContain('unfinished');
    expect(cli('check', 'part.json').stdout).toContain('and 30 actions of a battle');
    expect(ending(cli('play', 'part.json', '--record', 'part.json'))).toEqual(ending(whole));
    expect(JSON.parse(read('part.json')).actions).toEqual(actions);
  });

  test('a stored game keeps its options, and cannot be simulated', () => {
    cli('play', ...year, '--steps', '5', '--record', 'begun.json');
    expect(cli('play', 'begun.json', '--option', 'boarding').stderr).toContain('cannot be changed');
    expect(cli('simulate', 'begun.json').stderr).toContain('is a stored game');
  });
});
