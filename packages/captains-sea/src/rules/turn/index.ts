export { impulses } from './impulses.js';
export { sequence } from './sequence.js';
export { clearForAction } from './set-up.js';
