// npm run descriptions [-- <game>...]: lists what lacks a doc comment or a rule number, as `npm run docs` does first.
import { GAME_IDS } from '../entries.js';
import { describeGames, faultsIn } from './game.js';

const named = process.argv.slice(2);
const faults = faultsIn(await describeGames(named.length > 0 ? named : GAME_IDS));
console.log(faults.length > 0 ? faults.join('\n') : 'Everything is described.');
process.exitCode = faults.length > 0 ? 1 : 0;
