export { aids } from './aids.js';
export { answers } from './answers.js';
export { closeAction } from './close-action.js';
export { command } from './command.js';
export { dice } from './dice.js';
export { ratings } from './ratings.js';
export { smoke } from './smoke.js';
