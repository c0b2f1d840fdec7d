export { initiative } from './initiative.js';
export { relativity } from './relativity.js';
export { speeds } from './speeds.js';
