export { duty } from './duty.js';
export { masts } from './masts.js';
