export { destinations } from './destinations.js';
export { move } from './move.js';
export { passage } from './passage.js';
export { sortie } from './sortie.js';
export { steps } from './steps.js';
export { transit } from './transit.js';
