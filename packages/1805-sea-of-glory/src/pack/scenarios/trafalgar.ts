import type { Scenario } from '../../model/scenario.js';
import { words } from '../words.js';
import { trafalgarForces } from './trafalgar-forces.js';

/** The introductory scenario, July II to Oct III (24.0). */
export const trafalgar: Scenario = {
  id: 'trafalgar',
  title: 'Trafalgar, July to October 1805',
  source: { kind: 'rulebook', note: '§24.0 to §24.3. The starting wind is not given there.' },
  firstTurn: 20,
  lastTurn: 30,
  initiative: 'allied',
  winds: { atlantic: 'westerlies', mediterranean: 'mistral', westIndies: 'trades' },
  waters: { area: 'atlantic', annexed: ['1123', '1222'], zone: 'capes' },
  chits: words(`
    noreaster westerlies sowester british-2 british-3 allied-3 allied-4
    initiative-1 initiative-2 weather-1 weather-2 weather-zone-1`),
  rules: {
    manpower: false,
    admiraltyEvents: false,
    randomEvents: false,
    conseil: false,
    hurricanes: false,
    splittingLimits: false,
    blockadeLimits: false,
    directives: false,
    invasions: false,
  },
  forces: trafalgarForces,
  manningOrder: { first: [], later: [] },
  reserve: [],
  frigates: { count: 5, mediterranean: 0 },
  convoys: [],
  gold: false,
  goals: {
    needed: 2,
    list: [
      { id: '1501', kind: 'raid' },
      { id: 'bantry-bay', kind: 'raid' },
      { id: 'brest', kind: 'muster', ships: 30, from: 20, until: 23 },
      { id: '1222', kind: 'muster', ships: 30, from: 24, until: 30 },
    ],
  },
};
