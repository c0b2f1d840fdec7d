export { command } from './command.js';
export { replacement } from './replacement.js';
