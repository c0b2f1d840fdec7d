export { frigateLoss } from './frigate-loss.js';
export { weather } from './weather.js';
export { weatherDamage } from './weather-damage.js';
