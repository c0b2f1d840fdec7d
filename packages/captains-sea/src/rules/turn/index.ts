export { impulses } from './impulses.js';
export { sequence } from './sequence.js';
export { firstPosition } from './set-up.js';
