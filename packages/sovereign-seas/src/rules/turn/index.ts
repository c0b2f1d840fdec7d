export { allegiances } from './allegiances.js';
export { bidding } from './bidding.js';
export { handicap } from './handicap.js';
export { peace } from './peace.js';
export { revolution } from './revolution.js';
export { firstPosition } from './set-up.js';
export { spanishEntry } from './spanish-entry.js';
export { year } from './year.js';
