import type { Side } from '../model/terms.js';
import type { Pack } from './schema.js';
import { words } from './words.js';
import { zones } from './zones.js';

/** The two charts. */
export const chart: Pack['chart'] = {
  source: {
    kind: 'reconstructed',
    note: 'Natural Earth coastlines (public domain), projected to fit every hex that the rulebook names.',
  },
  maps: {
    europe: {
      title: 'Europe',
      projection: {
        x: { lon: 0.8496, mercator: -0.1545, offset: 20.07 },
        y: { lon: -0.1614, mercator: -0.9118, offset: 57.27 },
      },
    },
    westIndies: {
      title: 'West Indies',
      projection: {
        x: { lon: 1.06, mercator: -0.428, offset: 99.35 },
        y: { lon: -0.428, mercator: -1.06, offset: -4.85 },
      },
    },
  },
  zones,
  closedSides: [
    ['0907', '0908'],
    ['4018', '4019'],
    ['W04', 'X04'],
    ['X03', 'X04'],
    ['X03', 'Y04'],
    ['Y03', 'Y04'],
  ],
  narrows: ['1403', '1123', '2414', '3117'],
  strait: { hex: '1123', cost: 3 },
  northSea: ['1401', '1402', '1501', '1502', '1601'],
};

/** The seven wind roses. */
export const winds: Pack['winds'] = {
  source: {
    kind: 'reconstructed',
    note: 'The winds are from §6.3. The two headings nearest the eye of each cost 2, which fits §9.4 and §11.1.',
  },
  list: [
    { id: 'noreaster', title: "Nor'easter", area: 'atlantic', against: ['N', 'NE'] },
    { id: 'westerlies', title: 'Westerlies', area: 'atlantic', against: ['NW', 'SW'] },
    { id: 'sowester', title: "So'wester", area: 'atlantic', against: ['S', 'SW'] },
    { id: 'mistral', title: 'Mistral', area: 'mediterranean', against: ['N', 'NW'] },
    { id: 'scirocco', title: 'Scirocco', area: 'mediterranean', against: ['SE', 'S'] },
    { id: 'levanter', title: 'Levanter', area: 'mediterranean', against: ['NE', 'SE'] },
    { id: 'trades', title: 'Trade Winds', area: 'westIndies', against: ['NE', 'SE'] },
  ],
};

type Port = Pack['ports']['list'][number];

function port(title: string, hex: string, lon: number, lat: number, holder: Side | null, more: Partial<Port>): Port {
  const id = title.toLowerCase().replaceAll(' ', '-');
  return { id, title, hex, lon, lat, holder, major: false, repair: 0, sortieWinds: null, homePorts: [], ...more };
}

const major = (repair: number, sortieWinds: string | null = null, homePorts: string | null = null): Partial<Port> => ({
  major: true,
  repair,
  sortieWinds: sortieWinds === null ? null : words(sortieWinds),
  homePorts: homePorts === null ? [] : words(homePorts),
});

/** The 25 ports. `homePorts` are where damaged British ships may go from a port's patrol zone (6.9.3). */
export const ports: Pack['ports'] = {
  source: {
    kind: 'reconstructed',
    note: 'Sides and ranks are from §2.6 and home ports from §6.9.3. Most hexes, winds and repairs are invented.',
  },
  list: [
    port('Portsmouth', '1203', -1.1, 50.8, 'british', major(3, 'noreaster westerlies')),
    port('Plymouth', '0905', -4.14, 50.37, 'british', major(3, 'noreaster westerlies')),
    port('Gibraltar', '1123', -5.35, 36.14, 'british', major(2)),
    port('Malta', '3120', 14.51, 35.9, 'british', major(1)),
    port('Madalenas', '2414', 9.41, 41.21, 'british', { repair: 1 }),
    port('Naples', '2915', 14.25, 40.84, 'british', { repair: 1 }),
    port('Alexandria', '4622', 29.89, 31.2, 'british', { repair: 1, sortieWinds: ['scirocco', 'levanter'] }),
    port('Jamaica', 'L08', -76.84, 17.94, 'british', major(1)),
    port('Antigua', 'AE03', -61.76, 17.01, 'british', { repair: 1 }),
    port('Barbados', 'AI07', -59.61, 13.1, 'british', {}),
    port('Trinidad', 'AH10', -61.52, 10.65, 'british', {}),
    port('Brest', '0807', -4.49, 48.38, 'allied', major(1, 'noreaster', 'portsmouth plymouth')),
    port('Rochefort', '1210', -0.96, 45.94, 'allied', major(1, 'noreaster sowester', 'plymouth')),
    port('Ferrol', '0614', -8.24, 43.48, 'allied', major(1, 'noreaster sowester', 'plymouth')),
    port('Cadiz', '1022', -6.29, 36.53, 'allied', major(2, 'noreaster sowester', 'gibraltar')),
    port('Cartagena', '1521', -0.98, 37.6, 'allied', major(1, 'mistral levanter', 'gibraltar')),
    port('Toulon', '2113', 5.93, 43.12, 'allied', major(2, 'mistral levanter', 'madalenas')),
    port('Havana', 'B04', -82.35, 23.14, 'allied', major(1)),
    port('Santo Domingo', 'T05', -69.88, 18.47, 'allied', {}),
    port('Guadeloupe', 'AE04', -61.73, 16, 'allied', {}),
    port('Martinique', 'AG06', -61.07, 14.6, 'allied', { repair: 1 }),
    port('Bantry Bay', '0204', -9.6, 51.68, null, { homePorts: ['plymouth'] }),
    port('Lisbon', '0620', -9.14, 38.71, null, {}),
    port('Algiers', '1920', 3.06, 36.78, null, {}),
    port('Corfu', '3515', 19.92, 39.62, null, {}),
  ],
  southCoast: ['plymouth', 'portsmouth'],
  frigateYards: ['portsmouth', 'plymouth', 'gibraltar'],
};

const box = (zone: string | null, landsOn: number | null = null) => ({ zone, landsOn });

/** The two Atlantic transit tracks. */
export const tracks: Pack['tracks'] = {
  source: {
    kind: 'reconstructed',
    note: 'The arrival rolls and eastbound landfalls are from §12.3 and §12.5. Lengths follow the crossings of 1805.',
  },
  toWestIndies: {
    title: 'To West Indies',
    exits: words('0124 0224 0324 0424 0524 0624'),
    boxes: [box('capes'), box('capes'), box(null), box('west-indies', 4), box(null)],
    entry: { allied: 1, british: 2 },
    landfalls: ['jamaica', 'antigua', 'barbados', 'trinidad'],
    expeditionLandfalls: ['jamaica', 'canada'],
  },
  toEurope: {
    title: 'To Europe',
    exits: words('E F G H I J K L M N O P Q R S T U V W X Y Z AA AB AC AD AE AF AG AH AI').map(
      (column) => `${column}01`,
    ),
    boxes: [box('west-indies'), box('west-indies'), box(null), box('capes'), box('western-approaches', 5), box(null)],
    entry: { allied: 1, british: 2 },
    landfalls: ['1501', '0107', '0115', '0123'],
    expeditionLandfalls: [],
  },
};

/** The Grand Conseil's 23 markers. */
export const conseil: Pack['conseil'] = {
  source: { kind: 'reconstructed', note: '§3.0 gives their number and §12.3 the stars. The list is invented.' },
  markers: [
    ...words(`
      brest rochefort ferrol cadiz cartagena havana santo-domingo guadeloupe martinique
      jamaica antigua barbados trinidad bantry-bay lisbon`).map((id) => ({ id, starred: false })),
    ...words('toulon malta naples alexandria algiers corfu 1403 1501').map((id) => ({ id, starred: true })),
  ],
};
