export { bonusMove } from './bonus-move.js';
export { irons } from './irons.js';
export { mapEdge } from './map-edge.js';
export { move } from './move.js';
export { panel } from './panel.js';
export { plot } from './plot.js';
export { stacking } from './stacking.js';
