export { activeBlocks } from './active-blocks.js';
export { aids } from './aids.js';
export { grid } from './grid.js';
export { map } from './map.js';
export { placing } from './placing.js';
export { secrecy } from './secrecy.js';
export { sightings } from './sightings.js';
export { steps } from './steps.js';
