import type { Pack } from './schema.js';

type Row = [id: string, name: string, vp: number, lon: number, lat: number, european?: true];

const rows: Row[] = [
  ['baltic-sea', 'Baltic Sea', 0, 19, 57, true],
  ['north-sea', 'North Sea', 1, 3, 56.5, true],
  ['english-channel', 'English Channel', 6, -2.5, 49.9],
  ['bay-of-biscay', 'Bay of Biscay', 5, -5.5, 45.7, true],
  ['iberian-basin', 'Iberian Basin', 1, -13, 38, true],
  ['western-med', 'Western Med', 1, 6, 39.5, true],
  ['eastern-med', 'Eastern Med', 1, 22, 34.5, true],
  ['black-sea', 'Black Sea', 0, 34, 43.3, true],
  ['western-approaches', 'Western Approaches', 2, -16, 50.5],
  ['iceland-basin', 'Iceland Basin', 0, -20, 60],
  ['north-atlantic', 'North Atlantic', 0, -35, 49],
  ['grand-banks', 'Grand Banks', 1, -51, 44.5],
  ['outer-banks', 'Outer Banks', 1, -69, 36],
  ['azores', 'Azores', 0, -29, 38.5],
  ['sargasso-sea', 'Sargasso Sea', 0, -50, 29],
  ['canaries', 'Canaries', 0, -21, 28],
  ['cape-verde', 'Cape Verde', 0, -29, 14],
  ['west-indies', 'West Indies', 3, -59, 19],
  ['caribbean-sea', 'Caribbean Sea', 1, -75, 14.5],
  ['gulf-of-mexico', 'Gulf of Mexico', 0, -90, 25],
  ['guiana-coast', 'Guiana Coast', 0, -49, 8],
  ['gulf-of-guinea', 'Gulf of Guinea', 0, 1, 1],
  ['brazil-coast', 'Brazil Coast', 0, -32, -14],
  ['angola-basin', 'Angola Basin', 0, -3, -14],
  ['river-plate', 'River Plate', 0, -50, -38],
  ['south-atlantic', 'South Atlantic', 0, -17, -36],
  ['cape-horn', 'Cape Horn', 0, -68, -59],
  ['cape-of-good-hope', 'Cape of Good Hope', 1, 20, -39],
  ['mozambique-channel', 'Mozambique Channel', 0, 41, -19],
  ['mascarenes', 'Mascarenes', 0, 60, -22],
  ['arabian-sea', 'Arabian Sea', 1, 64, 14],
  ['bay-of-bengal', 'Bay of Bengal', 2, 88, 14],
  ['central-indian-ocean', 'Central Indian Ocean', 0, 80, -10],
  ['southern-indian-ocean', 'Southern Indian Ocean', 0, 82, -39],
  ['east-indies', 'East Indies', 0, 111, -5],
  ['south-china-sea', 'South China Sea', 0, 114, 14],
  ['philippine-sea', 'Philippine Sea', 0, 135, 16],
  ['northwest-pacific', 'Northwest Pacific', 0, 160, 36],
  ['tasman-sea', 'Tasman Sea', 0, 161, -37],
  ['northeast-pacific', 'Northeast Pacific', 0, -145, 39],
  ['central-pacific', 'Central Pacific', 0, -155, 6],
  ['south-pacific', 'South Pacific', 0, -130, -38],
  ['new-spain-coast', 'New Spain Coast', 0, -108, 14],
  ['peru-coast', 'Peru Coast', 0, -84, -16],
];

/** The 44 sea areas (6.1). */
export const areas: Pack['areas'] = {
  source: {
    kind: 'reconstructed',
    note: 'The rulebook gives the count and twelve names. The other names are geographical, the victory points are tuned by computer play, and each position is a point of open water for a label.',
  },
  list: rows.map(([id, name, vp, lon, lat, european]) => ({ id, name, vp, lon, lat, european: european ?? false })),
};
