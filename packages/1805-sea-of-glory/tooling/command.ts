// What the command needs of this game.
import type { GameEvent, ScenarioId } from 'age-of-sail/1805-sea-of-glory';
import type { Game } from '../../../cli/game.js';
import { tellOnly } from '../../../cli/narrate.js';

export { engine } from 'age-of-sail/1805-sea-of-glory';
export { sheets } from './sheets.js';

/** Loads its Japanese. */
export const japanese: Game['japanese'] = () => import('age-of-sail/1805-sea-of-glory/text/ja');

/** Loads its layouts. */
export const testing: Game['testing'] = () => import('age-of-sail/1805-sea-of-glory/testing');

/** The scenario that is played when none is named. */
export const scenario: ScenarioId = 'campaign';

/** A turn in short is these events. */
export const narrate = tellOnly<GameEvent>([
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
]);
