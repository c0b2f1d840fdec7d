export { admiralty } from './admiralty.js';
export { effects } from './effects.js';
export { randomEvents } from './random-events.js';
export { rockets } from './rockets.js';
export { spies } from './spies.js';
