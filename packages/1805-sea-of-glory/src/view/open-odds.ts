import type { Action, View } from '../rules/builders.js';

/**
 * Whether an action's result depends on nothing hidden. Any other roll leads at once to what the enemy's blocks or
 * ports decide.
 */
export const hasOpenOdds = (_view: View, { type }: Action): boolean => type === 'raid' || type === 'negotiate';
