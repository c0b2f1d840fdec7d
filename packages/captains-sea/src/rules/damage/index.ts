export { casualties } from './casualties.js';
export { fireAboard } from './fire-aboard.js';
export { hull } from './hull.js';
export { morale } from './morale.js';
export { rigging } from './rigging.js';
