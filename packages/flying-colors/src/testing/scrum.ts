import { engine } from '../game.js';
import type { Scenario } from '../pack/scenarios/schema.js';
import type { Options } from '../rules/index.js';
import { flag, scenarioFor, ship } from './battles.js';

const WORN = { damaged: true, hullHits: 7 };

/** Ships of every kind in one another's way, near land and an edge, so that random play reaches every rule. */
export const scrum: Scenario = scenarioFor({
  id: 'scrum',
  year: 1805,
  turns: 8,
  special: { anchoring: true },
  map: {
    columns: 22,
    rows: 22,
    areas: [
      { kind: 'land', from: { q: 7, r: -8 }, to: { q: 10, r: -2 } },
      { kind: 'shallows', from: { q: 5, r: -8 }, to: { q: 6, r: -2 } },
    ],
  },
  red: [
    ship('a', 0, 0, 1, WORN),
    ship('b', 2, 0, 1, { counter: 'french-120' }),
    ship('c', -3, 3, 6, { tows: { id: 'brig', counter: 'gun-brig' } }),
    ship('d', -2, -2, 3, { counter: 'frigate' }),
    ship('e', 1, -3, 4, { counter: 'gunboat' }),
    ship('f', -5, 0, 1, { riggingHits: 7, onFire: true }),
  ],
  blue: [
    ship('u', 1, 0, 1, { riggingHits: 13 }),
    ship('v', 3, 0, 1, { marineHits: 2 }),
    ship('w', -1, 1, 1, { ...WORN, hullHits: 11 }),
    ship('x', -1, -3, 6, { counter: 'sloop' }),
    ship('y', 2, -3, 5, { anchored: 'bow' }),
    ship('z', -6, 1, 1),
  ],
  links: [
    { ships: ['a', 'u'], kind: 'grappled' },
    { ships: ['b', 'u'], kind: 'grappled' },
    { ships: ['b', 'v'], kind: 'grappled' },
    { ships: ['a', 'w'], kind: 'fouled' },
    { ships: ['f', 'z'], kind: 'grappled' },
  ],
  redSide: { audacity: { danish: 4 }, commanders: [flag('a', 'able'), flag('b', 'ordinary', 1), flag('f', 'poor', 1)] },
  blueSide: {
    audacity: { swedish: 3 },
    commanders: [flag('w', 'outstanding'), flag('z', 'poor', 2)],
    batteries: [
      { id: 'fort', name: 'Fort', at: { q: 7, r: -4 } },
      { id: 'raft', name: 'Raft', at: { q: 4, r: -4 }, floating: true, capacity: 2 },
    ],
  },
});

/** Every option that goes with a meeting duel and sealed bids, apart from free deployment. */
export const ALL_OPTIONS: Options = Object.fromEntries(
  engine.optionalRules
    .filter(({ id }) => !['chaseDuel', 'openBids', 'pointBids', 'designYourOwn'].includes(id))
    .map(({ id }) => [id, true]),
);
