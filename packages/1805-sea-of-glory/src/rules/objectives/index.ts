export { directives } from './directives.js';
export { goals } from './goals.js';
export { objectiveChits } from './objective-chits.js';
export { orders } from './orders.js';
export { raidMarkers } from './raid-markers.js';
export { unitedStates } from './united-states.js';
export { victory } from './victory.js';
