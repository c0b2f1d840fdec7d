import type { Owner } from '../model/nations.js';
import type { Pack, Port } from './schema.js';

const [E, F, S, D, N, X] = ['england', 'france', 'spain', 'netherlands', 'neutral', 'destroyed'] as const;

type Row = [
  id: string,
  name: string,
  area: string,
  rating: number,
  kind: Port['kind'],
  owners: [Owner, Owner, Owner],
  lon: number,
  lat: number,
];

const rows: Row[] = [
  ['portsmouth', 'Portsmouth', 'english-channel', 8, 'home', [E, E, E], -1.1, 50.8],
  ['nore', 'Nore', 'north-sea', 6, 'home', [E, E, E], 0.8, 51.5],
  ['plymouth', 'Plymouth', 'western-approaches', 5, 'fixed', [E, E, E], -4.1, 50.4],
  ['halifax', 'Halifax', 'grand-banks', 3, 'fixed', [E, E, E], -63.6, 44.6],
  ['antigua', 'Antigua', 'west-indies', 2, 'fixed', [E, E, E], -61.8, 17],
  ['port-royal', 'Port Royal', 'caribbean-sea', 3, 'fixed', [E, E, E], -76.8, 17.9],
  ['st-helena', 'St Helena', 'angola-basin', 1, 'fixed', [E, E, E], -5.7, -15.9],
  ['bombay', 'Bombay', 'arabian-sea', 3, 'fixed', [E, E, E], 72.8, 18.9],
  ['madras', 'Madras', 'bay-of-bengal', 2, 'fixed', [E, E, E], 80.3, 13.1],
  ['brest', 'Brest', 'bay-of-biscay', 8, 'home', [F, F, F], -4.5, 48.4],
  ['toulon', 'Toulon', 'western-med', 6, 'home', [F, F, F], 5.9, 43.1],
  ['rochefort', 'Rochefort', 'bay-of-biscay', 4, 'changeable', [F, F, F], -1, 45.9],
  ['ile-de-france', 'Île de France', 'mascarenes', 3, 'changeable', [F, F, F], 57.5, -20.2],
  ['cadiz', 'Cadiz', 'iberian-basin', 6, 'home', [S, S, S], -6.3, 36.5],
  ['ferrol', 'Ferrol', 'bay-of-biscay', 4, 'fixed', [S, S, S], -8.2, 43.5],
  ['cartagena', 'Cartagena', 'western-med', 4, 'fixed', [S, S, S], -1, 37.6],
  ['montevideo', 'Montevideo', 'river-plate', 1, 'fixed', [S, S, S], -56.2, -34.9],
  ['callao', 'Callao', 'peru-coast', 1, 'fixed', [S, S, S], -77.1, -12.1],
  ['texel', 'Texel', 'north-sea', 5, 'home', [D, D, D], 4.8, 53],
  ['batavia', 'Batavia', 'east-indies', 3, 'fixed', [D, D, D], 106.8, -6.1],
  ['gibraltar', 'Gibraltar', 'iberian-basin', 4, 'changeable', [E, E, E], -5.4, 36.1],
  ['minorca', 'Minorca', 'western-med', 2, 'changeable', [E, E, S], 4.3, 39.9],
  ['quebec-city', 'Quebec City', 'grand-banks', 3, 'changeable', [F, E, E], -71.2, 46.8],
  ['louisburg', 'Louisburg', 'grand-banks', 2, 'changeable', [F, X, X], -60, 45.9],
  ['boston', 'Boston', 'outer-banks', 2, 'changeable', [E, F, N], -71.1, 42.4],
  ['new-york', 'New York', 'outer-banks', 3, 'changeable', [E, E, N], -74, 40.7],
  ['new-orleans', 'New Orleans', 'gulf-of-mexico', 1, 'changeable', [F, S, S], -90.1, 30],
  ['havana', 'Havana', 'gulf-of-mexico', 4, 'changeable', [S, S, S], -82.4, 23.1],
  ['martinique', 'Martinique', 'west-indies', 3, 'changeable', [F, F, F], -61.1, 14.6],
  ['cap-francais', 'Cap-Français', 'caribbean-sea', 2, 'changeable', [F, F, F], -72.2, 19.8],
  ['goree', 'Gorée', 'cape-verde', 1, 'changeable', [F, F, F], -17.4, 14.7],
  ['cape-town', 'Cape Town', 'cape-of-good-hope', 2, 'changeable', [D, D, D], 18.4, -33.9],
  ['pondicherry', 'Pondicherry', 'bay-of-bengal', 2, 'changeable', [F, X, X], 79.8, 11.9],
  ['trincomalee', 'Trincomalee', 'bay-of-bengal', 1, 'changeable', [D, D, D], 81.2, 8.6],
  ['manila', 'Manila', 'south-china-sea', 2, 'changeable', [S, S, S], 121, 14.6],
  ['copenhagen', 'Copenhagen', 'baltic-sea', 2, 'neutral', [N, N, N], 12.6, 55.7],
  ['lisbon', 'Lisbon', 'iberian-basin', 3, 'neutral', [N, N, N], -9.1, 38.7],
  ['constantinople', 'Constantinople', 'eastern-med', 2, 'neutral', [N, N, N], 29, 41],
  ['rio-de-janeiro', 'Rio de Janeiro', 'brazil-coast', 2, 'neutral', [N, N, N], -43.2, -22.9],
];

/** The three ports with rules of their own (6.231 to 6.233). */
const special: Record<string, Pick<Port, 'fallsAfter' | 'englishForGood' | 'razedOnCapture' | 'twoYearSiege'>> = {
  'quebec-city': { fallsAfter: 'louisburg', englishForGood: true },
  louisburg: { razedOnCapture: true },
  pondicherry: { twoYearSiege: true },
};

/** The ports, with their owners at the start of each of the three wars (6.2). */
export const ports: Pack['ports'] = {
  source: {
    kind: 'reconstructed',
    note: 'The rulebook names eight ports and gives no rating. Owners and positions are historical; ratings run from 1 for a station to 8 for a main dockyard.',
  },
  list: rows.map(([id, name, area, rating, kind, owners, lon, lat]) => ({
    id,
    name,
    area,
    rating,
    kind,
    owners,
    lon,
    lat,
    ...special[id],
  })),
};
