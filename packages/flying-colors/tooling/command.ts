// What the command needs of this game.
import type { ScenarioId } from 'age-of-sail/flying-colors';
import type { Game } from '../../../cli/game.js';

export { engine } from 'age-of-sail/flying-colors';
export { tellBattle as narrate } from './battle.js';
export { sheets } from './sheets.js';

/** Loads its Japanese. */
export const japanese: Game['japanese'] = () => import('age-of-sail/flying-colors/text/ja');

/** Loads its layouts. */
export const testing: Game['testing'] = () => import('age-of-sail/flying-colors/testing');

/** The scenario that is played when none is named. */
export const scenario: ScenarioId = 'trafalgar';
