// npm run bench:limits [-- <game>...]: the peak memory that input near the stated limits takes, against JSON.parse's.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { autoplay, createMatch, type Engine, InvalidDataError, importMatch, parseJson } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { GAMES, gameNamed } from '../cli/games.js';
import { readArchive } from '../scripts/fixtures.js';

const READERS: Readonly<Record<string, (engine: Engine, text: string) => unknown>> = {
  parse: (_engine, text) => JSON.parse(text),
  save: (engine, text) => engine.loadGame(text),
  record: importMatch,
  pack: (engine, text) => engine.createEngine(parseJson(text)),
  scenario: (engine, text) => engine.createGame({ scenario: parseJson(text) as object, seed: 'limits' }),
};
const LIMIT = 9_000_000;
const RECORD_LIMIT = 45_000_000;

/** A list of copies that comes to about `size` as JSON. */
const filling = (item: unknown, size: number): unknown[] =>
  Array(Math.floor(size / (JSON.stringify(item).length + 1))).fill(item);

/** Each input: its reader, its name and its content. */
function* inputsFor(engine: Engine, scenario: string): Generator<readonly [string, string, unknown]> {
  let match = createMatch(engine, { scenario, seed: 'limits' });
  for (const { action } of autoplay(engine, match.state)) {
    match = match.play(action);
    if (match.step > 20 && match.state.events.length > 0) break;
  }
  const save = JSON.parse(engine.saveGame(match.state));
  const withEvents = (event: unknown): object => ({ ...save, state: { ...save.state, events: filling(event, LIMIT) } });
  yield ['save', 'empty events', withEvents({})];
  yield ['save', 'sound events', withEvents(match.state.events[0])];
  const keys = Object.fromEntries(Array.from({ length: LIMIT / 12 }, (_, index) => [`k${index}`, 0]));
  yield ['save', 'unknown keys', { ...save, state: { ...save.state, ...keys } }];
  const record = JSON.parse(match.export());
  yield ['record', 'digests of 0', { ...record, digests: filling(0, RECORD_LIMIT) }];
  yield ['record', 'empty steps', { ...record, steps: filling({ turn: 1, events: [] }, RECORD_LIMIT) }];
  const old = JSON.parse(must(readArchive(engine.game, 1).records.opening).text);
  yield [
    'record',
    'format 1, one action repeated',
    { ...old, digests: [], actions: filling(old.actions[0], RECORD_LIMIT) },
  ];
  const first = must((engine.pack as { scenarios?: readonly object[] }).scenarios?.[0]);
  yield ['pack', 'empty scenarios', { ...engine.pack, scenarios: filling({}, LIMIT) }];
  yield ['pack', 'one scenario repeated', { ...engine.pack, scenarios: filling(first, LIMIT) }];
  const lists = Object.entries(first).filter(([, value]) => Array.isArray(value));
  const zeros = filling(filling(0, 900), LIMIT / lists.length);
  yield ['scenario', 'lists of zeros', { ...first, ...Object.fromEntries(lists.map(([key]) => [key, zeros])) }];
}

/** The most memory that this process has held. Node's own figure starts from that of the process that spawned it. */
const peak = (): number => 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);

/** In a process of its own, which holds nothing else. */
async function readOnce(id: string, reader: string, file: string): Promise<void> {
  const { engine } = await gameNamed(id).load();
  const text = readFileSync(file, 'utf8');
  must(globalThis.gc, "Node's --expose-gc flag")();
  // Linux starts the peak again from what is held now.
  writeFileSync('/proc/self/clear_refs', '5');
  const before = peak();
  const began = performance.now();
  let verdict = 'accepted';
  try {
    must(READERS[reader])(engine, text);
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    verdict = 'refused';
  }
  const megabytes = (peak() - before) / 1e6;
  console.log(JSON.stringify({ verdict, megabytes, ms: performance.now() - began }));
}

async function measure(id: string, file: string): Promise<void> {
  const { engine, scenario } = await gameNamed(id).load();
  console.log(engine.title);
  for (const [reader, name, data] of inputsFor(engine, scenario)) {
    writeFileSync(file, JSON.stringify(data));
    const [ours, plain] = [reader, 'parse'].map((it) => {
      const command = [...process.execArgv, must(process.argv[1]), id, '--reader', it, '--file', file];
      return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
    });
    const ratio = ours.megabytes / plain.megabytes;
    const memory = `${ratio.toFixed(2)}× ${ratio <= 3 ? 'meets' : 'MISSES'} 3× (${ours.megabytes.toFixed(0)} MB)`;
    console.log(
      `  ${`${reader}, ${name}`.padEnd(40)}${ours.verdict.padEnd(10)}${memory}, time ${(ours.ms / plain.ms).toFixed(1)}×`,
    );
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { reader: { type: 'string' }, file: { type: 'string' } },
});
if (values.reader) await readOnce(must(positionals[0]), values.reader, must(values.file));
else {
  const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  try {
    for (const id of positionals.length > 0 ? positionals : Object.keys(GAMES))
      await measure(id, join(folder, 'input.json'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
