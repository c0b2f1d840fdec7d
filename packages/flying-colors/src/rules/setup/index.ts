export { bids } from './bids.js';
export { deployment } from './deployment.js';
export { duels } from './duels.js';
export { openingSail } from './opening-sail.js';
export { ownDesign } from './own-design.js';
export { firstPosition } from './set-up.js';
export { zones } from './zones.js';
