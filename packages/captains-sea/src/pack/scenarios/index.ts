import { map } from '../charts.js';
import { cardOf } from '../look-ups.js';
import { ships } from '../ships.js';
import { handicapOf } from './handicaps.js';
import type { Scenario, ScenarioShip } from './schema.js';

type Entry = readonly [id: string, start: 'A' | 'B' | 'C' | 'D', heading: number, lost?: 'lost'];

function duel(date: string, wind: number, american: Entry, opponent: Entry): Scenario {
  const force = ([id, start, heading, lost]: Entry) => ({
    player: cardOf({ ships }, { id }).nation,
    ships: [{ id, start, heading }],
    lostHistorically: lost === 'lost',
  });
  const name = ([id]: Entry) => cardOf({ ships }, { id }).name;
  const engagement = american[1] === 'A' || american[1] === 'B' ? 'meeting' : 'chase';
  const sides = [force(american), force(opponent)] as const;
  const handicap = (side: 0 | 1) => handicapOf({ map, ships }, { engagement, wind, sides }, side);
  return {
    id: `${american[0]}-v-${opponent[0]}`,
    title: `${name(american)} v ${name(opponent)}, ${date}`,
    source: {
      kind: 'reconstructed',
      note: 'The historical approach, turned to fit the start squares. Handicaps follow 20.1.',
    },
    engagement,
    wind,
    sides: [
      { ...sides[0], ...handicap(0) },
      { ...sides[1], ...handicap(1) },
    ],
  };
}

const belvidera = duel('23 June 1812', 4, ['president', 'C', 3], ['belvidera', 'D', 3]);
const congress: ScenarioShip = { id: 'congress', start: { x: -6, y: 0 }, heading: 3 };

const [president, quarry] = belvidera.sides;
const squadrons = [{ ...president, ships: [...president.ships, congress] }, quarry] as const;
const combined = (side: 0 | 1) => ({
  ...squadrons[side],
  ...handicapOf({ map, ships }, { ...belvidera, sides: squadrons }, side),
});

/** The back of the Belvidera card (21.4). */
const threeShips: Scenario = {
  ...belvidera,
  id: 'president-and-congress-v-belvidera',
  title: 'President and Congress v Belvidera, 23 June 1812',
  source: {
    kind: 'reconstructed',
    note: 'The duel with Congress, second in the real chase, astern. Handicaps follow 21.3.',
  },
  sides: [combined(0), combined(1)],
};

/** The ten historical actions, and the three-ship one (20.0). */
export const historicalScenarios: readonly Scenario[] = [
  duel('9 February 1799', 8, ['constellation', 'C', 3], ['insurgente', 'D', 3, 'lost']),
  duel('1 February 1800', 3, ['constellation', 'C', 3], ['vengeance', 'D', 3]),
  duel('19 August 1812', 5, ['constitution', 'A', 5], ['guerriere', 'B', 8, 'lost']),
  belvidera,
  duel('25 October 1812', 5, ['united-states', 'B', 2], ['macedonian', 'A', 6, 'lost']),
  duel('31 October 1812', 5, ['congress', 'B', 8], ['galatea', 'A', 8]),
  duel('29 December 1812', 5, ['constitution', 'B', 3], ['java', 'A', 4, 'lost']),
  duel('2 May 1813', 4, ['congress', 'C', 3], ['curlew', 'D', 3]),
  duel('1 June 1813', 5, ['chesapeake', 'A', 5, 'lost'], ['shannon', 'B', 8]),
  duel('15 January 1815', 4, ['president', 'D', 3, 'lost'], ['endymion', 'C', 3]),
  threeShips,
];

/** The id of one of the default pack's scenarios. */
export type ScenarioId =
  | 'constellation-v-insurgente'
  | 'constellation-v-vengeance'
  | 'constitution-v-guerriere'
  | 'president-v-belvidera'
  | 'united-states-v-macedonian'
  | 'congress-v-galatea'
  | 'constitution-v-java'
  | 'congress-v-curlew'
  | 'chesapeake-v-shannon'
  | 'president-v-endymion'
  | 'president-and-congress-v-belvidera';
