export { anyMoment } from './any-moment.js';
export { asSheBears } from './as-she-bears.js';
export { criticalHit } from './critical-hit.js';
export { events } from './events.js';
export { hands } from './hands.js';
export { moments } from './moments.js';
export { round } from './round.js';
export { windows } from './windows.js';
