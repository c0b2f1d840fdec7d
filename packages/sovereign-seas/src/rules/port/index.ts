export { delayedRepair } from './delayed-repair.js';
export { repair } from './repair.js';
export { returnToPort } from './return-to-port.js';
