export { boarding } from './boarding.js';
export { fight } from './fight.js';
export { order } from './order.js';
export { patentBridge } from './patent-bridge.js';
export { strength } from './strength.js';
