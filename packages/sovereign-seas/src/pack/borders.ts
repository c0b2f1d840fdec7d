import type { Pack } from './schema.js';

type Row = [from: string, to: string];

const downwind: Row[] = [
  // Northern westerlies
  ['north-sea', 'baltic-sea'],
  ['english-channel', 'north-sea'],
  ['western-approaches', 'english-channel'],
  ['western-approaches', 'bay-of-biscay'],
  ['north-atlantic', 'western-approaches'],
  ['grand-banks', 'north-atlantic'],
  ['grand-banks', 'iceland-basin'],
  ['outer-banks', 'grand-banks'],
  ['outer-banks', 'north-atlantic'],
  ['azores', 'bay-of-biscay'],
  ['azores', 'iberian-basin'],
  ['northwest-pacific', 'northeast-pacific'],
  // Northerlies on the east side of the subtropical highs
  ['bay-of-biscay', 'iberian-basin'],
  ['iberian-basin', 'canaries'],
  ['azores', 'canaries'],
  ['northeast-pacific', 'new-spain-coast'],
  // Mediterranean northwesterlies and Etesians
  ['western-med', 'eastern-med'],
  ['black-sea', 'eastern-med'],
  // Northeast trades
  ['canaries', 'cape-verde'],
  ['cape-verde', 'west-indies'],
  ['cape-verde', 'guiana-coast'],
  ['guiana-coast', 'west-indies'],
  ['west-indies', 'caribbean-sea'],
  ['caribbean-sea', 'gulf-of-mexico'],
  ['new-spain-coast', 'central-pacific'],
  ['central-pacific', 'philippine-sea'],
  ['philippine-sea', 'south-china-sea'],
  // Poleward flow, with the current, on the west side of the highs
  ['gulf-of-mexico', 'outer-banks'],
  ['west-indies', 'outer-banks'],
  ['west-indies', 'sargasso-sea'],
  ['brazil-coast', 'river-plate'],
  ['mozambique-channel', 'cape-of-good-hope'],
  ['philippine-sea', 'northwest-pacific'],
  // Southeast trades and the southerlies that feed them
  ['cape-of-good-hope', 'angola-basin'],
  ['angola-basin', 'brazil-coast'],
  ['angola-basin', 'gulf-of-guinea'],
  ['brazil-coast', 'guiana-coast'],
  ['southern-indian-ocean', 'central-indian-ocean'],
  ['east-indies', 'central-indian-ocean'],
  ['central-indian-ocean', 'mascarenes'],
  ['mascarenes', 'mozambique-channel'],
  ['mascarenes', 'cape-of-good-hope'],
  ['tasman-sea', 'east-indies'],
  ['south-pacific', 'peru-coast'],
  ['peru-coast', 'central-pacific'],
  // Guinea monsoon
  ['cape-verde', 'gulf-of-guinea'],
  // Southern westerlies
  ['cape-horn', 'river-plate'],
  ['cape-horn', 'south-atlantic'],
  ['river-plate', 'south-atlantic'],
  ['south-atlantic', 'cape-of-good-hope'],
  ['cape-of-good-hope', 'southern-indian-ocean'],
  ['southern-indian-ocean', 'tasman-sea'],
  ['tasman-sea', 'south-pacific'],
  ['south-pacific', 'cape-horn'],
];

const windless: Row[] = [
  // Variable coastal or high-latitude winds
  ['english-channel', 'bay-of-biscay'],
  ['iberian-basin', 'western-med'],
  ['north-sea', 'iceland-basin'],
  ['iceland-basin', 'western-approaches'],
  ['iceland-basin', 'north-atlantic'],
  ['cape-horn', 'peru-coast'],
  // Horse latitudes
  ['western-approaches', 'azores'],
  ['north-atlantic', 'azores'],
  ['north-atlantic', 'sargasso-sea'],
  ['outer-banks', 'sargasso-sea'],
  ['sargasso-sea', 'azores'],
  ['sargasso-sea', 'canaries'],
  ['sargasso-sea', 'cape-verde'],
  ['brazil-coast', 'south-atlantic'],
  ['south-atlantic', 'angola-basin'],
  ['southern-indian-ocean', 'mascarenes'],
  ['northeast-pacific', 'central-pacific'],
  ['central-pacific', 'south-pacific'],
  // Doldrums
  ['cape-verde', 'brazil-coast'],
  ['cape-verde', 'angola-basin'],
  ['new-spain-coast', 'peru-coast'],
  ['philippine-sea', 'tasman-sea'],
  ['philippine-sea', 'east-indies'],
  // Monsoons that reverse within the year
  ['mozambique-channel', 'arabian-sea'],
  ['mascarenes', 'arabian-sea'],
  ['arabian-sea', 'bay-of-bengal'],
  ['central-indian-ocean', 'arabian-sea'],
  ['central-indian-ocean', 'bay-of-bengal'],
  ['bay-of-bengal', 'east-indies'],
  ['east-indies', 'south-china-sea'],
  ['south-china-sea', 'northwest-pacific'],
];

const border =
  (wind: boolean) =>
  ([from, to]: Row) => ({ id: `${from}--${to}`, from, to, wind });

/** The borders that can be crossed, and their prevailing winds (6.1). */
export const borders: Pack['borders'] = {
  source: {
    kind: 'reconstructed',
    note: 'The rulebook gives no border. Arrows follow the great wind belts; winds that reverse within a year get none.',
  },
  list: [...downwind.map(border(true)), ...windless.map(border(false))],
};
