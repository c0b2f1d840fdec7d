// What the command needs of this game.
import type { GameEvent, ScenarioId } from 'age-of-sail/captains-sea';
import type { Game } from '../../../cli/game.js';
import { tellOnly } from '../../../cli/narrate.js';

export { engine } from 'age-of-sail/captains-sea';
export { sheets } from './sheets.js';

/** Loads its Japanese. */
export const japanese: Game['japanese'] = () => import('age-of-sail/captains-sea/text/ja');

/** Loads its layouts. */
export const testing: Game['testing'] = () => import('age-of-sail/captains-sea/testing');

/** The scenario that is played when none is named. */
export const scenario: ScenarioId = 'chesapeake-v-shannon';

/** A turn in short is these events. */
export const narrate = tellOnly<GameEvent>([
  'attackResolved',
  'caughtFire',
  'grappled',
  'boarded',
  'meleeFought',
  'strikesIgnored',
  'disengaged',
  'shipLost',
]);
