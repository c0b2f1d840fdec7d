export { bidding } from './bidding.js';
export { combinedRatings } from './combined-ratings.js';
export { ending } from './ending.js';
export { score } from './score.js';
