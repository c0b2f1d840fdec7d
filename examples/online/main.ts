// npm run online: a lobby and game server for all four games.
import { engine as seaOfGlory } from 'age-of-sail/1805-sea-of-glory';
import { engine as captainsSea } from 'age-of-sail/captains-sea';
import { engine as flyingColors } from 'age-of-sail/flying-colors';
import { engine as sovereignSeas } from 'age-of-sail/sovereign-seas';
import { host } from './server.js';

const { url } = await host([flyingColors, captainsSea, sovereignSeas, seaOfGlory], Number(process.env.PORT ?? 8000));
console.log(`The lobby lists its games at ${url}/games`);
