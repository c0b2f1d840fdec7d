/** The four games, as the start screen shows them before any of their code is loaded. */
export const CATALOGUE = {
  'flying-colors': { title: 'Flying Colors', blurb: 'Fleet battles, hex by hex.' },
  'captains-sea': { title: "Captain's Sea", blurb: 'Frigate duels with hidden maneuvers.' },
  'sovereign-seas': { title: 'Sovereign of the Seas', blurb: 'World wars at sea, 1756 to 1805.' },
  '1805-sea-of-glory': { title: '1805: Sea of Glory', blurb: 'The Trafalgar campaign, with hidden blocks.' },
} as const;

/** A game's id. */
export type GameId = keyof typeof CATALOGUE;

/** Whether a value from a file names one of the games. */
export const isGameId = (value: unknown): value is GameId =>
  typeof value === 'string' && Object.hasOwn(CATALOGUE, value);
