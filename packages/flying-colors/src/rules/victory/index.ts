export { breakChecks } from './break-checks.js';
export { points } from './points.js';
