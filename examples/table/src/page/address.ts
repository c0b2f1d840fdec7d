// A tab's address names its game, so that each tab comes back to its own after a reload.

import { isLinkKey } from '../host/protocol.js';
import { say } from './words.js';

/** The key of the game that the address names. */
export const keyInAddress = (): string | null => location.hash.slice(1) || null;

/** Names a game in the address, or none. */
export function setAddress(key: string | null): void {
  history.replaceState(null, '', key ? `#${key}` : location.pathname + location.search);
}

/** What is said when the game with that key does not open. */
export const failureToOpen = (key: string | null): string => say(key && isLinkKey(key) ? 'linkFailed' : 'storedFailed');

/** Whether `age-of-sail serve` has served this page, so that a game can be played by link. */
export const hasServer = (): boolean => document.querySelector('meta[name=age-of-sail-server]') !== null;
