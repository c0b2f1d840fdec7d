import { type Engine, InvalidDataError, listOf, quoted } from 'age-of-sail/core';
import { tellBattle } from './battle.js';
import { type Narrator, tellOnly } from './narrate.js';

/** A game as the command knows it. */
export interface Game {
  /** Loads it; only the game that is asked for is ever loaded. */
  load(): Promise<{ readonly engine: Engine }>;
  /** The scenario that is played when none is named. */
  readonly scenario: string;
  /** Tells one turn in short. */
  readonly narrate: Narrator;
}

/** The games, by id. */
export const GAMES: Readonly<Record<string, Game>> = {
  'flying-colors': {
    load: async () => ({
      ...(await import('age-of-sail/flying-colors')),
      ...(await import('../packages/flying-colors/tooling/sheets.js')),
    }),
    scenario: 'trafalgar',
    narrate: tellBattle,
  },
  'captains-sea': {
    load: async () => ({
      ...(await import('age-of-sail/captains-sea')),
      ...(await import('../packages/captains-sea/tooling/sheets.js')),
    }),
    scenario: 'chesapeake-v-shannon',
    narrate: tellOnly([
      'attackResolved',
      'caughtFire',
      'grappled',
      'boarded',
      'meleeFought',
      'strikesIgnored',
      'disengaged',
      'shipLost',
    ]),
  },
  'sovereign-seas': {
    load: async () => ({
      ...(await import('age-of-sail/sovereign-seas')),
      ...(await import('../packages/sovereign-seas/tooling/sheets.js')),
    }),
    scenario: 'seven-years-war',
    narrate: tellOnly([
      'warBegan',
      'yearBegan',
      'peaceRolled',
      'nationEntered',
      'battleEnded',
      'portAttacked',
      'portChanged',
      'controlJudged',
    ]),
  },
  '1805-sea-of-glory': {
    load: async () => ({
      ...(await import('age-of-sail/1805-sea-of-glory')),
      ...(await import('../packages/1805-sea-of-glory/tooling/sheets.js')),
    }),
    scenario: 'campaign',
    narrate: tellOnly([
      'engaged',
      'battleEnded',
      'shipsLost',
      'admiralLost',
      'portTaken',
      'invasionRolled',
      'crossingRolled',
      'objectiveTaken',
      'orderSettled',
      'goalReached',
    ]),
  },
};

/** The game with that id. */
export function gameNamed(id: unknown): Game {
  const game = typeof id === 'string' && Object.hasOwn(GAMES, id) ? GAMES[id] : undefined;
  if (game) return game;
  throw new InvalidDataError({
    path: 'game',
    message: `${quoted(id)} is not a game; the games are ${listOf(Object.keys(GAMES))}`,
  });
}
