import { bridgeDeck } from './bridge-deck.js';
import * as charts from './charts.js';
import { historicalScenarios } from './scenarios/index.js';
import type { Pack } from './schema.js';
import { ships } from './ships.js';

/** The components that come with the library. Each part says whether it is printed in the rules or reconstructed. */
export const defaultPack: Pack = {
  id: 'captains-sea-reconstructed',
  version: 1,
  ...charts,
  ships,
  bridgeDeck,
  scenarios: historicalScenarios,
};
