import * as z from 'zod';
import { checkFunction } from '../arguments.js';
import { checkLimits, copyOf, jsonCopy } from '../data/json.js';
import { checkSense } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { GameTypes, Setup } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { hasReferee } from '../referee/seat.js';
import { recorderOf } from '../runtime/recorder.js';
import { Games } from './games.js';
import { wholeRecord } from './inquiries.js';
import { checkHostText } from './messages.js';
import { Play } from './play.js';
import { seatOf } from './seat.js';
import { newSecret } from './secrets.js';
import { type Head, HOST_FORMAT, type Onlooker } from './stored.js';
import type { Host, HostSeat, HostSettings, NewGame } from './types.js';

const LARGEST_LABELS = 10_000;
const STORE_METHODS = ['read', 'entries', 'write', 'watch'] as const;

// The engine checks the parts of the set-up. Being strict, this refuses a seed.
const newGameSchema = z.strictObject({
  game: z.string(),
  scenario: z.unknown().optional(),
  options: z.unknown().optional(),
  turnLimit: z.unknown().optional(),
  computer: z.array(z.string()).default([]),
  opponent: z.enum(['quick', 'search']).optional(),
  labels: z.record(z.string(), z.string()).default({}),
});

const newOnlooker = (seat: string | null): Onlooker => ({
  seat,
  version: 0,
  freshFrom: 0,
  events: [],
  undoable: [],
  orders: [],
  orderedKind: null,
  requests: [],
});

function newPlay({ engines }: HostSettings, given: NewGame): Play {
  const { game, computer, opponent, labels, ...parts } = parseShape(newGameSchema, given, 'setup');
  checkLimits(labels, 'setup.labels', LARGEST_LABELS);
  const engine = engines.find((it) => it.game === game);
  if (!engine) {
    const message = `${quoted(game)} is not hosted here; the games are ${listOf([...new Set(engines.map((it) => it.game))])}`;
    throw new InvalidDataError({ path: 'setup.game', message });
  }
  const setup = { ...parts, seed: newSecret() } as Setup;
  const state = engine.createGame(setup);
  const { players } = state;
  checkSense('setup.computer', (report) => {
    for (const [index, seat] of computer.entries()) {
      if (!players.includes(seat)) report([index], `${quoted(seat)} is not a seat; they are ${listOf(players)}`);
    }
  });
  const seats = hasReferee(state) ? [...players, 'referee'] : players;
  const head: Head = {
    host: HOST_FORMAT,
    game,
    players: seats,
    computer: players.filter((seat) => computer.includes(seat)),
    ...(opponent === 'search' && { opponent }),
    labels: { ...labels },
    secret: newSecret(),
    onlookers: [...seats, null].map(newOnlooker),
    checkpoint: { revision: 1, age: 0 },
    latest: recorderOf(engine).save(state),
  };
  const play = new Play(engine, head, 0, state);
  play.begin(jsonCopy(setup));
  return play;
}

function checkSettings(settings: HostSettings): void {
  if (!Array.isArray(settings?.engines) || settings.engines.length === 0) {
    throw new InvalidDataError({ path: 'engines', message: 'must be a list of engines' });
  }
  for (const engine of settings.engines) checkHostText(engine);
  for (const method of STORE_METHODS) checkFunction(settings.store?.[method], `store.${method}`);
  for (const hook of ['onTurn', 'onError', 'search', 'pause'] as const)
    if (settings[hook]) checkFunction(settings[hook], hook);
}

/** Makes a host: it checks seats, keeps secrets, makes seeds, and plays for the computer and for standing orders. */
export function createHost(settings: HostSettings): Host {
  checkSettings(settings);
  const games = new Games({ ...settings });
  return {
    async create(game) {
      const id = newSecret();
      if (await games.finish(id, null, newPlay(settings, game))) return id;
      throw new Error(`The store refused the new game ${id}.`);
    },
    seat: <T extends GameTypes>(id: string, seat: string | null) => seatOf(games, id, seat) as HostSeat<T>,
    async facts(id) {
      const stored = await games.peek(id);
      if (!stored) return null;
      const { game, players, computer, labels } = stored.head;
      return copyOf({ game, players, computer, labels });
    },
    record: async (id) => wholeRecord(games, id, await games.change(id, null, () => {})),
  };
}
