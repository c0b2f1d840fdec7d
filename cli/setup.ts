// The flags that `play` and `simulate` share, and the game that they describe.
import { type Engine, InvalidDataError, listOf, type PlayStyle, parseJson, quoted, type Setup } from 'age-of-sail/core';
import { type JsonFile, readJson } from './files.js';
import { gameNamed } from './games.js';
import { loadEngine, readPack } from './pack-file.js';

/** The flags, as they are parsed. */
export interface SetupFlags {
  readonly seed: string;
  readonly option?: readonly string[];
  readonly random?: readonly string[];
  readonly turnLimit: number;
  readonly pack?: string;
}

/** What the command line asks for, with its files already read: a pipe can be read only once. */
export interface Job {
  readonly game: string;
  readonly pack: JsonFile['data'] | undefined;
  readonly scenario: JsonFile['data'] | string;
  readonly flags: SetupFlags;
}

/** A game that is ready to be played. */
export interface Prepared {
  readonly engine: Engine;
  readonly setup: Setup;
  readonly title: string;
  readonly players: Readonly<Record<string, PlayStyle>>;
}

function optionOf(flag: string): readonly [string, unknown] {
  const [id = '', ...settings] = flag.split('=');
  return [id, settings.length > 0 ? parseJson(settings.join('='), `--option ${id}`) : true];
}

/** Reads the files that the command line names. */
export async function readJob(game: string, named: string | undefined, flags: SetupFlags): Promise<Job> {
  const scenario = named ?? gameNamed(game).scenario;
  const isFile = scenario.toLowerCase().endsWith('.json');
  return {
    game,
    pack: await readPack(game, flags.pack),
    scenario: isFile ? (await readJson(scenario)).data : scenario,
    flags,
  };
}

/** Loads the game, and checks the set-up. */
export async function prepare({ game, pack, scenario, flags }: Job): Promise<Prepared> {
  const engine = await loadEngine(game, pack);
  const own = typeof scenario === 'string' ? undefined : scenario;
  const options = Object.fromEntries((flags.option ?? []).map(optionOf));
  const setup = { scenario, seed: flags.seed, options, turnLimit: flags.turnLimit };
  const seats = engine.createGame(setup).players;
  const stranger = flags.random?.find((seat) => !seats.includes(seat));
  if (stranger !== undefined) {
    throw new InvalidDataError({
      path: '--random',
      message: `${quoted(stranger)} is not a seat; they are ${listOf(seats)}`,
    });
  }
  const title = String(own?.title ?? engine.scenarios.find(({ id }) => id === scenario)?.title);
  const players = Object.fromEntries(
    seats.map((seat) => [seat, flags.random?.includes(seat) ? 'random' : 'computer'] as const),
  );
  return { engine, setup, title, players };
}
