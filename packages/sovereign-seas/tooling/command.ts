// What the command needs of this game.
import type { GameEvent, ScenarioId } from 'age-of-sail/sovereign-seas';
import type { Game } from '../../../cli/game.js';
import { tellOnly } from '../../../cli/narrate.js';

export { engine } from 'age-of-sail/sovereign-seas';
export { sheets } from './sheets.js';

/** Loads its Japanese. */
export const japanese: Game['japanese'] = () => import('age-of-sail/sovereign-seas/text/ja');

/** Loads its layouts. */
export const testing: Game['testing'] = () => import('age-of-sail/sovereign-seas/testing');

/** The scenario that is played when none is named. */
export const scenario: ScenarioId = 'seven-years-war';

/** A turn in short is these events. */
export const narrate = tellOnly<GameEvent>([
  'warBegan',
  'yearBegan',
  'peaceRolled',
  'nationEntered',
  'battleEnded',
  'portAttacked',
  'portChanged',
  'controlJudged',
]);
