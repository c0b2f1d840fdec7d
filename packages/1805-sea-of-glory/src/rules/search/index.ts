export { modifiers } from './modifiers.js';
export { northSea } from './north-sea.js';
export { search } from './search.js';
export { sweep } from './sweep.js';
export { watch } from './watch.js';
