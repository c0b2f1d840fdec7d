export { fullSail } from './full-sail.js';
export { grounding } from './grounding.js';
export { mapEdge } from './map-edge.js';
export { placing } from './placing.js';
export { towing } from './towing.js';
