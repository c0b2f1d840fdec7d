import { InvalidDataError } from 'age-of-sail/core';
import { listOf, quoted } from 'age-of-sail/core/authoring';
import type { Game } from './game.js';

/** A game in the list. Only the one that is asked for is ever loaded. */
export interface Listed {
  load(): Promise<Game>;
}

/** The games, by id. This is the one list of them: the tests, the benchmark and the scripts read it too. */
export const GAMES: Readonly<Record<string, Listed>> = {
  'flying-colors': { load: () => import('../packages/flying-colors/tooling/command.js') },
  'captains-sea': { load: () => import('../packages/captains-sea/tooling/command.js') },
  'sovereign-seas': { load: () => import('../packages/sovereign-seas/tooling/command.js') },
  '1805-sea-of-glory': { load: () => import('../packages/1805-sea-of-glory/tooling/command.js') },
};

/** The game with that id. */
export function gameNamed(id: unknown): Listed {
  const game = typeof id === 'string' && Object.hasOwn(GAMES, id) ? GAMES[id] : undefined;
  if (game) return game;
  throw new InvalidDataError({
    path: 'game',
    message: `${quoted(id)} is not a game; the games are ${listOf(Object.keys(GAMES))}`,
  });
}
