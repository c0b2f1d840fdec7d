export { assign } from './assign.js';
export { tasks } from './tasks.js';
