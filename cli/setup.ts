// The flags that `play` and `simulate` share, and the game that they describe.
import {
  createMatch,
  type Engine,
  InvalidDataError,
  importMatch,
  type Match,
  type PlayStyle,
  parseJson,
  resumeMatch,
} from 'age-of-sail/core';
import { listOf, quoted } from 'age-of-sail/core/authoring';
import type { LayoutHeader } from 'age-of-sail/core/testing';
import { type JsonFile, readJson } from './files.js';
import { gameNamed } from './games.js';
import { isLayout, positionFor } from './layouts.js';
import { loadEngine, readPack } from './pack-file.js';
import type { Words } from './words.js';

/** What stands for a flag that neither the command line nor a layout gives. Some scenarios have no last turn. */
export const DEFAULTS = { game: 'flying-colors', seed: '1805', turnLimit: 200 } as const;

/** The flags, as they are parsed. */
export interface SetupFlags {
  readonly seed?: string;
  readonly option?: readonly string[];
  readonly random?: readonly string[];
  readonly search?: readonly string[];
  readonly turnLimit?: number;
  readonly pack?: string;
}

/** What the command line asks for, with its files already read: a pipe can be read only once. */
export interface Job {
  readonly game: string;
  readonly pack: JsonFile['data'] | undefined;
  /** A scenario's id, or what the file of a scenario, a layout, a save or a record holds. */
  readonly start: JsonFile['data'] | string;
  readonly flags: SetupFlags;
}

/** A game that is ready to be played. */
export interface Prepared {
  readonly engine: Engine;
  readonly seed: string;
  /** The game at its start, with the dice that this seed gives, and perhaps under the same engine in another language. */
  begin(seed: string, speaking?: Engine): Match;
  readonly players: Readonly<Record<string, PlayStyle>>;
}

function optionOf(flag: string): readonly [string, unknown] {
  const [id = '', ...settings] = flag.split('=');
  return [id, settings.length > 0 ? parseJson(settings.join('='), `--option ${id}`) : true];
}

const isFile = (name: string): boolean => name.toLowerCase().endsWith('.json');

/** Reads the files that the command line names. A file that names its game may stand in the game's place. */
export async function readJob(game: string, named: string | undefined, flags: SetupFlags): Promise<Job> {
  if (named === undefined && isFile(game)) {
    const { data } = await readJson(game);
    if (typeof data.game === 'string')
      return { game: data.game, pack: await readPack(data.game, flags.pack), start: data, flags };
    throw new InvalidDataError({ path: game, message: "does not name its game: put the game's id before it" });
  }
  const start = named ?? (await gameNamed(game).load()).scenario;
  const pack = await readPack(game, flags.pack);
  return { game, pack, start: isFile(start) ? (await readJson(start)).data : start, flags };
}

/** Whether a job takes up a save or a record. */
export const isStored = ({ start }: Job): boolean =>
  typeof start !== 'string' && ('record' in start || 'state' in start);

/** Whether a game's battles go to a referee. */
export const isCampaign = ({ state }: Match): boolean => 'battlesElsewhere' in state.options;

/** A stored game goes on with its own dice, options and limit. The seed decides only the choices. */
function storedBeginning(engine: Engine, { start, flags }: Job): Pick<Prepared, 'seed' | 'begin'> {
  if (flags.option ?? flags.turnLimit) {
    const path = flags.option ? '--option' : '--turn-limit';
    throw new InvalidDataError({ path, message: 'cannot be changed in a game that has begun' });
  }
  const text = JSON.stringify(start);
  const open = (it: Engine): Match =>
    'record' in Object(start) ? importMatch(it, text) : resumeMatch(it, it.loadGame(text));
  const match = open(engine);
  return {
    seed: flags.seed ?? match.setup?.seed ?? DEFAULTS.seed,
    begin: (_seed, speaking = engine) => (speaking === engine ? match : open(speaking)),
  };
}

/** How a job's game begins. A flag wins over the same field of a layout. */
async function beginning(engine: Engine, { start, flags }: Job): Promise<Pick<Prepared, 'seed' | 'begin'>> {
  const options = Object.fromEntries((flags.option ?? []).map(optionOf));
  if (typeof start === 'string' || !isLayout(start)) {
    const { seed = DEFAULTS.seed, turnLimit = DEFAULTS.turnLimit } = flags;
    return {
      seed,
      begin: (seed, speaking = engine) => createMatch(speaking, { scenario: start, seed, options, turnLimit }),
    };
  }
  const position = await positionFor(engine);
  // The file is checked as it was written, before anything is laid over it.
  position(start);
  const own: LayoutHeader = start;
  const turnLimit = flags.turnLimit ?? own.turnLimit ?? DEFAULTS.turnLimit;
  const layout = { ...own, turnLimit, options: { ...own.options, ...options } };
  return {
    seed: flags.seed ?? own.seed ?? DEFAULTS.seed,
    begin: (seed, speaking = engine) => resumeMatch(speaking, position({ ...layout, seed })),
  };
}

function playersOf(seats: readonly string[], flags: SetupFlags): Prepared['players'] {
  const players = new Map<string, PlayStyle>(seats.map((seat) => [seat, 'computer']));
  for (const style of ['random', 'search'] as const) {
    for (const seat of new Set(flags[style])) {
      if (players.get(seat) !== 'computer') {
        const cause = players.has(seat) ? 'is given to --random too' : `is not a seat; they are ${listOf(seats)}`;
        throw new InvalidDataError({ path: `--${style}`, message: `${quoted(seat)} ${cause}` });
      }
      players.set(seat, style);
    }
  }
  return Object.fromEntries(players);
}

/** Loads the game, and checks the set-up. */
export async function prepare(job: Job): Promise<Prepared> {
  const { game, pack, flags } = job;
  const engine = await loadEngine(game, pack);
  const { seed, begin } = isStored(job) ? storedBeginning(engine, job) : await beginning(engine, job);
  const seats = begin(seed).state.players;
  const players = playersOf(seats, flags);
  return { engine, seed, begin, players };
}

/** The title of a job's scenario, in an engine's language. */
export function titleOf(engine: Engine, job: Job, words: Words): string {
  const { start } = job;
  if (isStored(job)) return words.stored;
  if (typeof start === 'string') return String(engine.scenarios.find(({ id }) => id === start)?.title);
  return isLayout(start) ? words.layout : String(start.title);
}
