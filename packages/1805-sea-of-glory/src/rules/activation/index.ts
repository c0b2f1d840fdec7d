export { activation } from './activation.js';
export { chits } from './chits.js';
export { choices } from './choices.js';
export { impulse } from './impulse.js';
