export { bids } from './bids.js';
export { deployment } from './deployment.js';
export { duels } from './duels.js';
export { firstPosition } from './first-position.js';
export { openingSail } from './opening-sail.js';
export { ownDesign } from './own-design.js';
export { zones } from './zones.js';
