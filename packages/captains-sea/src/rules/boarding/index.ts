export { disengage } from './disengage.js';
export { grapple } from './grapple.js';
export { melee } from './melee.js';
export { round } from './round.js';
