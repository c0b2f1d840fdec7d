// For the host's tests: games whose secrets are seeded, and players that the computer stands in for.
import { createRandom, type Engine } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import {
  createHost,
  type HostSeat,
  type HostSettings,
  type Look,
  memoryStore,
  type NewGame,
} from 'age-of-sail/core/host';
import { onTestFinished, vi } from 'vitest';
import { GAMES } from '../../cli/games.js';

/** The four engines. */
export const engines: readonly Engine[] = await Promise.all(
  Object.values(GAMES).map(async (game) => (await game.load()).engine),
);

/** A duel, which opens with a sealed choice. */
export const DUEL = { game: 'captains-sea', scenario: 'chesapeake-v-shannon', turnLimit: 3 };
/** A battle, with moves that can be taken back. */
export const BATTLE = { game: 'flying-colors', scenario: 'cape-ortugal', turnLimit: 3 };
/** A short game of each. */
export const SHORT: readonly NewGame[] = [
  DUEL,
  BATTLE,
  { game: 'sovereign-seas', scenario: 'seven-years-war', turnLimit: 1 },
  { game: '1805-sea-of-glory', scenario: 'campaign', turnLimit: 2 },
];

/** Makes the ids and seeds of the next games follow from a text. */
export function seedSecrets(seed = 'host'): void {
  const random = createRandom(seed);
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
    const filled = bytes as Uint8Array;
    filled.set(filled.map(() => random.below(256)));
    return bytes;
  });
  onTestFinished(() => spy.mockRestore());
}

let requests = 0;

/** A request id that has not been used. */
export const newId = (): string => `request ${requests++}`;

/** The computer's choice from a look. */
export const choiceAt = ({ view, legal }: Look): Look['legal'][number] =>
  must(engines.find(({ game }) => game === view.game)).suggestAction(view, legal, 'choice');

/** A look without its log. */
export const glance = (seat: HostSeat): Promise<Look> => seat.look({ since: Number.MAX_SAFE_INTEGER });

/** Makes a seat's next move. */
export async function move(seat: HostSeat, choose = choiceAt): Promise<Look> {
  const look = await glance(seat);
  return seat.send({ requestId: newId(), version: look.version, actions: [choose(look)] });
}

/** A hosted game, with its doors. */
export async function hosted(game: NewGame, settings: Partial<HostSettings> = {}, seed?: string) {
  seedSecrets(seed);
  const store = settings.store ?? memoryStore();
  const host = createHost({ engines, store, ...settings });
  const id = await host.create(game);
  const { players } = must(await host.facts(id));
  const seats = players.map((player) => host.seat(id, player));
  const engine = must(engines.find((it) => it.game === game.game));
  /** Plays until a seat that is asked sees something, and gives that seat; or else to the end. */
  async function playUntil(isThere: (look: Look) => unknown = () => false): Promise<HostSeat | null> {
    for (;;) {
      const looks = await Promise.all(seats.map(glance));
      const there = looks.findIndex((look) => look.legal.length > 0 && isThere(look));
      const asked = seats[there >= 0 ? there : looks.findIndex(({ legal }) => legal.length > 0)];
      if (!asked || there >= 0) return asked ?? null;
      await move(asked);
    }
  }
  return { engine, host, store, id, players, seats, spectator: host.seat(id, null), playUntil };
}

/** The kind of question that a look asks. */
export const kindOf = ({ view }: Look): string | undefined => view.pending.find(({ kind }) => kind)?.kind;

/** The ids of the host's notes in a log. */
export const notesIn = ({ log }: Look): readonly unknown[] =>
  log.flatMap(({ event }) => (event.type === 'hostNote' ? Reflect.get(event, 'id') : []));
