export { ending } from './ending.js';
export { sequence } from './sequence.js';
export { statusCheck } from './status-check.js';
export { wind } from './wind.js';
