import type { Scenario } from '../../model/scenario.js';
import { chits } from '../chits.js';
import { campaignForces, manningOrder } from './campaign-forces.js';

/** The whole year (3.0). */
export const campaign: Scenario = {
  id: 'campaign',
  title: 'The campaign, January to December 1805',
  source: {
    kind: 'reconstructed',
    note: 'Blocks and markers follow §3.0. Which ships and admirals start where follows the fleets of January 1805.',
  },
  firstTurn: 1,
  lastTurn: 36,
  initiative: 'allied',
  winds: { atlantic: 'westerlies', mediterranean: 'mistral', westIndies: 'trades' },
  waters: null,
  chits: chits.list.map((chit) => chit.id),
  rules: {
    manpower: true,
    admiraltyEvents: true,
    randomEvents: true,
    conseil: true,
    hurricanes: true,
    splittingLimits: true,
    blockadeLimits: true,
    directives: true,
    invasions: true,
  },
  forces: campaignForces,
  manningOrder,
  reserve: ['gardner', 'allemand', 'rosily'],
  frigates: { count: 9, mediterranean: 1 },
  convoys: [
    { id: 'craig', step: 0 },
    { id: 'moore', step: 0 },
    { id: 'transport', step: 1 },
  ],
  gold: true,
  goals: null,
};
