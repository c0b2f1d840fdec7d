export { cards } from './cards.js';
export { gunnery } from './gunnery.js';
export { loading } from './loading.js';
export { turn } from './turn.js';
