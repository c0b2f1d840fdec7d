import type { War } from '../../model/war.js';
import type { Scenario } from './schema.js';

type Navy = War['navies']['england'];

const navy = (
  enters: number | null,
  base: [ships: number, leaders: number],
  fresh: [ships: number, dice: number, leaders: number],
  frigates: Navy['frigates'],
  veterans: number,
): Navy => ({
  enters,
  base: { ships: base[0], leaders: base[1] },
  newForces: { ships: fresh[0], dice: fresh[1], leaders: fresh[2] },
  frigates,
  veterans,
});

const printed = (section: string): War['source'] => ({
  kind: 'rulebook',
  note: `Section ${section}, from the Japanese edition of the rules.`,
});

const control = ['bay-of-biscay', 'west-indies'];

/** The three wars (10.1 to 10.3). */
export const wars: War[] = [
  {
    id: 'seven-years-war',
    title: 'The Seven Years War',
    source: printed('10.1'),
    number: 1,
    firstYear: 1756,
    lastYear: 1762,
    navies: {
      england: navy(1756, [15, 4], [15, 1, 5], [{ from: 1756, count: 5 }], 0),
      france: navy(1756, [15, 3], [5, 1, 4], [{ from: 1756, count: 3 }], 0),
      spain: navy(1762, [5, 2], [5, 1, 1], [], 0),
      netherlands: navy(null, [0, 0], [0, 0, 0], [], 0),
    },
    control,
    fishery: { port: 'louisburg', nation: 'france' },
    northernAllianceFrom: 1756,
  },
  {
    id: 'maritime-war',
    title: 'The Maritime War',
    source: printed('10.2'),
    number: 2,
    firstYear: 1778,
    lastYear: 1783,
    navies: {
      england: navy(1778, [25, 5], [10, 2, 4], [{ from: 1778, count: 6 }], 2),
      france: navy(1778, [10, 4], [10, 1, 4], [{ from: 1778, count: 3 }], 2),
      spain: navy(1779, [20, 2], [5, 1, 3], [], 0),
      netherlands: navy(1781, [0, 1], [5, 1, 1], [], 0),
    },
    control,
    doubled: ['outer-banks', 'grand-banks'],
    northernAllianceFrom: 1778,
  },
  {
    id: 'napoleonic-wars',
    title: 'The Napoleonic Wars',
    source: printed('10.3'),
    number: 3,
    firstYear: 1793,
    lastYear: 1805,
    navies: {
      england: navy(
        1793,
        [30, 6],
        [5, 3, 4],
        [
          { from: 1793, count: 6 },
          { from: 1799, count: 7 },
        ],
        4,
      ),
      france: navy(1793, [20, 4], [15, 1, 4], [{ from: 1793, count: 3 }], 4),
      spain: navy(1796, [20, 3], [5, 1, 3], [{ from: 1799, count: 1 }], 4),
      netherlands: navy(1795, [0, 1], [5, 1, 2], [{ from: 1793, count: 1 }], 4),
    },
    control,
    peace: { from: 1799, onFirstRoll: 3, ceded: { port: 'minorca', to: 'spain' } },
    invasion: { area: 'english-channel', years: [1802, 1803, 1804] },
    turnsNeutral: { port: 'new-orleans', year: 1803 },
    northernAllianceFrom: 1800,
  },
];

/** The ids of the default pack's scenarios. */
export const SCENARIO_IDS = [
  'seven-years-war',
  'maritime-war',
  'napoleonic-wars',
  'short-campaign',
  'long-campaign',
] as const;
/** The id of one of the default pack's scenarios. */
export type ScenarioId = (typeof SCENARIO_IDS)[number];

/** The three scenarios and the two campaigns (10.1 to 10.5). */
export const scenarios: Scenario[] = [
  { id: 'seven-years-war', title: 'The Seven Years War, 1756-1762', wars: ['seven-years-war'] },
  { id: 'maritime-war', title: 'The Maritime War, 1778-1783', wars: ['maritime-war'] },
  { id: 'napoleonic-wars', title: 'The Napoleonic Wars, 1793-1805', wars: ['napoleonic-wars'] },
  { id: 'short-campaign', title: 'The Short Campaign, 1778-1805', wars: ['maritime-war', 'napoleonic-wars'] },
  {
    id: 'long-campaign',
    title: 'The Long Campaign, 1756-1805',
    wars: ['seven-years-war', 'maritime-war', 'napoleonic-wars'],
  },
];
