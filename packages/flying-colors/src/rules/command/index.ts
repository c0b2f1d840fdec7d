export { activating } from './activating.js';
export { declaring } from './declaring.js';
export { initiative } from './initiative.js';
export { outOfCommand } from './out-of-command.js';
export { reach } from './reach.js';
export { strays } from './strays.js';
