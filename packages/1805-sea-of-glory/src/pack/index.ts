import { admirals } from './admirals.js';
import { blocks, calendar, chits } from './chits.js';
import { chart, conseil, ports, tracks, winds } from './geography.js';
import { admiralty, events, manpower, objectives, sites } from './politics.js';
import { campaign } from './scenarios/campaign.js';
import { trafalgar } from './scenarios/trafalgar.js';
import type { Pack } from './schema.js';
import { ships } from './ships.js';
import { day, fate, grid, search, tactics, weather } from './tables.js';

/** A complete, playable set of components. Each group's `source` says whether it is reconstructed. */
export const defaultPack: Pack = {
  id: '1805-sea-of-glory',
  version: 1,
  chart,
  winds,
  ports,
  tracks,
  conseil,
  calendar,
  chits,
  blocks,
  ships,
  admirals,
  manpower,
  grid,
  weather,
  search,
  day,
  tactics,
  fate,
  objectives,
  sites,
  events,
  admiralty,
  scenarios: [campaign, trafalgar],
};

/** The id of one of the default pack's scenarios. */
export type ScenarioId = 'campaign' | 'trafalgar';
