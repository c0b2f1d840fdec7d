export { dockyards } from './dockyards.js';
export { fever } from './fever.js';
export { manpower } from './manpower.js';
export { outfit } from './outfit.js';
export { provisions } from './provisions.js';
