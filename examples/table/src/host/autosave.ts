// Keeps the game in IndexedDB. A record would do, but writing one replays the whole match, which is too slow for
// every click.
import { type BaseAction, createMatch, type Engine, type Match, resumeMatch, type Setup } from 'age-of-sail/core';
import { get, set } from 'idb-keyval';
import type { GameId } from '../games/catalogue.js';
import type { Seating } from './protocol.js';
import { loadRules } from './rules.js';
import { gameNamed, type Sitting, seatingOf } from './sitting.js';

const KEY = 'age-of-sail-table';

interface Kept {
  readonly game: GameId;
  readonly seating: Seating;
  /** The set-up, or the save that the match was opened from. */
  readonly origin: Setup | string;
  readonly actions: readonly BaseAction[];
  readonly latest: string;
}

/** Stores the game in place of the last one. */
export function keep({ id, match, seating }: Sitting): Promise<void> {
  const { saveGame } = match.engine;
  const origin = match.setup ?? saveGame(match.stateAt(0));
  const kept: Kept = { game: id, seating, origin, actions: match.actions(), latest: saveGame(match.state) };
  return set(KEY, kept);
}

/** The match with its history, or `null` if the rules have changed so that it no longer leads where it did. */
function replay(engine: Engine, { origin, actions, latest }: Kept): Match | null {
  try {
    let match = typeof origin === 'string' ? resumeMatch(engine, engine.loadGame(origin)) : createMatch(engine, origin);
    for (const action of actions) match = action.type === 'concede' ? match.concede(action.player) : match.play(action);
    return engine.saveGame(match.state) === latest ? match : null;
  } catch {
    return null;
  }
}

/** The stored game, if there is one. */
export async function recall(): Promise<Sitting | null> {
  const kept = await get<Kept>(KEY);
  if (!kept) return null;
  const id = gameNamed(kept.game);
  const game = await loadRules(id);
  const match = replay(game.engine, kept) ?? resumeMatch(game.engine, game.engine.loadGame(kept.latest));
  return { id, game, match, seating: seatingOf(match, kept.seating) };
}
