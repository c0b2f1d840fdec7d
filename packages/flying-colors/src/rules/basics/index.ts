export { aids } from './aids.js';
export { cardMoments } from './card-moments.js';
export { declining } from './declining.js';
export { dice } from './dice.js';
export { ships } from './ships.js';
export { sides } from './sides.js';
