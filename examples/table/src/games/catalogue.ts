/** A game's id. */
export type GameId = string;

/** The games that have a board here. */
export const GAME_IDS: readonly GameId[] = Object.keys(import.meta.glob('./*/Board.tsx')).flatMap(
  (path) => path.split('/')[1] ?? [],
);

/** Whether a value from a file names one of the games. */
export const isGameId = (value: unknown): value is GameId => GAME_IDS.includes(value as GameId);
