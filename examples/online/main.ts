// npm run online: a lobby and game server for every game.
import { GAMES } from '../../cli/games.js';
import { host } from './server.js';

// Your own server would import the `engine` of each game that it offers.
const engines = await Promise.all(Object.values(GAMES).map(async ({ load }) => (await load()).engine));
const { url } = await host(engines, Number(process.env.PORT ?? 8000));
console.log(`The lobby lists its games at ${url}/games`);
