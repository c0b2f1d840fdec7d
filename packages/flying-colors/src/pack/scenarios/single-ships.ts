import { at, line, RECONSTRUCTED } from './notation.js';
import type { Scenario } from './schema.js';

const becDuRaz: Scenario = {
  id: 'bec-du-raz',
  title: 'Bec du Raz, 21 April 1798',
  source: RECONSTRUCTED,
  year: 1798,
  turns: 20,
  windTowards: 2,
  map: { columns: 68, rows: 104 },
  special: { alwaysInCommand: true, anchoring: true },
  duel: { attacker: 'british' },
  sides: [
    { id: 'british', name: 'British', audacity: { british: 1 }, lines: [line(at(-6, 24), 1, 'mars-gb')] },
    { id: 'french', name: 'French', audacity: { french: 0 }, lines: [line(at(0, 16), 1, 'hercule')] },
  ],
};

const gozaDeCandia: Scenario = {
  id: 'goza-de-candia',
  title: 'Goza de Candia, 18 August 1798',
  source: RECONSTRUCTED,
  year: 1798,
  turns: 20,
  windTowards: 2,
  map: { columns: 68, rows: 104 },
  special: { alwaysInCommand: true, mustTakePrize: 'french' },
  duel: { attacker: 'french', turns: 20 },
  sides: [
    { id: 'british', name: 'British', audacity: { british: 1 }, lines: [line(at(0, 16), 1, 'leander')] },
    { id: 'french', name: 'French', audacity: { french: 0 }, lines: [line(at(-3, 23), 1, 'genereux')] },
  ],
};

/** The single-ship actions, which play under the standard rules or as duels (5.0). */
export const singleShips = [becDuRaz, gozaDeCandia];
