import type { Power } from '../model/nations.js';
import { areas } from './areas.js';
import { borders } from './borders.js';
import { leaders } from './leaders.js';
import { ports } from './ports.js';
import { scenarios, wars } from './scenarios/index.js';
import type { Pack, SquadronMarker } from './schema.js';
import { ships } from './ships.js';

const ordinal = (n: number): string => `${n}${['st', 'nd', 'rd'][n - 1] ?? 'th'}`;

const markers = (nation: Power, adjective: string, count: number): SquadronMarker[] =>
  Array.from({ length: count }, (_, index) => ({
    id: `${nation}-${index + 1}`,
    name: `${ordinal(index + 1)} ${adjective} Squadron`,
    nation,
  }));

/** The components. The wars are the rulebook's; the map and the counters are a reconstruction. */
export const defaultPack: Pack = {
  id: 'sovereign-seas',
  version: 1,
  areas,
  borders,
  ports,
  ships,
  leaders,
  squadrons: {
    source: {
      kind: 'reconstructed',
      note: 'One marker for every leader that a nation can have in play, and some more for decoys; the numbers are tuned by computer play.',
    },
    list: [
      ...markers('england', 'English', 14),
      ...markers('france', 'French', 10),
      ...markers('spain', 'Spanish', 7),
      ...markers('netherlands', 'Dutch', 4),
    ],
  },
  named: {
    source: { kind: 'rulebook', note: 'Sections 11.I and 11.J.' },
    baltic: 'baltic-sea',
    nelson: 'england-nelson',
  },
  wars,
  scenarios,
};
