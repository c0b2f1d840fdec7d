export { fireFighting } from './fire-fighting.js';
export { order } from './order.js';
export { repair } from './repair.js';
export { ruinedSections } from './ruined-sections.js';
export { sail } from './sail.js';
export { strike } from './strike.js';
