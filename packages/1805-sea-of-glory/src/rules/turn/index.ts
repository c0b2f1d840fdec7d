export { administration } from './administration.js';
export { atAnyTime } from './any-time.js';
export { conseil } from './conseil.js';
export { deployment } from './deployment.js';
export { reinforcements } from './reinforcements.js';
export { firstPosition } from './set-up.js';
