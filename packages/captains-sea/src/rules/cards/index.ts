export { beforeRoll } from './before-roll.js';
export { deck } from './deck.js';
export { discards } from './discards.js';
export { hand } from './hand.js';
export { playNowCards } from './play-now.js';
export { rally } from './rally.js';
export { reprieve } from './reprieve.js';
