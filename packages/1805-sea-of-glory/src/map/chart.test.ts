import { expect, test } from 'vitest';
import { chartHexes, createGame, defaultPack, projectToChart, viewFor } from '../index.js';
import { atSea, wind } from '../test-support/table.js';
import { chartFor, NO_WAY } from './chart.js';

const chart = chartFor(defaultPack, null);
const hexes = chartHexes(viewFor(createGame({ scenario: 'campaign', seed: '' }), null));
const portsOf = (holder: string | null) =>
  defaultPack.ports.list.filter((port) => port.holder === holder).map(({ id }) => id);

test('§2.2 every hex that the rulebook names is at sea, and the land is not', () => {
  const named = '0204 0107 0115 0123 0509 0608 0709 0620 0724 1123 1222 1403 1501 2117 2119 2414 3117 E01 W10';
  expect(named.split(' ').filter((id) => !chart.hexes.has(id))).toEqual([]);
  expect(['1602', 'W11'].filter((id) => chart.hexes.has(id))).toEqual([]);
  expect(['0204', '0620', '2414'].map((id) => chart.at(id).port)).toEqual(['bantry-bay', 'lisbon', 'madalenas']);
  expect(chart.at('E01').exit).toBe('toEurope');
});

test('§2.2 a block cannot sail onto land or across a headland', () => {
  const at = wind('westerlies', 'british', { blocks: { channel: [atSea('0907'), { ships: 1 }] } }).move('channel');
  expect(at.refusal('sail', { hex: '1007' })).toBe('NOT_ADJACENT');
  expect(at.refusal('sail', { hex: '0908' })).toBe('NOT_ADJACENT');
  expect(at.refusal('sail', { hex: '0906' })).toBeNull();
});

test('§2.6 the ports belong to the sides that the rules list, and twelve are major', () => {
  expect(portsOf('allied').sort()).toEqual(
    'brest cadiz cartagena ferrol guadeloupe havana martinique rochefort santo-domingo toulon'.split(' '),
  );
  expect(portsOf('british').sort()).toEqual(
    'alexandria antigua barbados gibraltar jamaica madalenas malta naples plymouth portsmouth trinidad'.split(' '),
  );
  expect(portsOf(null).sort()).toEqual(['algiers', 'bantry-bay', 'corfu', 'lisbon']);
  const major = defaultPack.ports.list.filter((port) => port.major).map(({ id }) => id);
  expect(major.sort()).toEqual(
    'brest cadiz cartagena ferrol gibraltar havana jamaica malta plymouth portsmouth rochefort toulon'.split(' '),
  );
  expect(
    hexes
      .filter((hex) => hex.narrows)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['1123', '1403', '2414', '3117']);
});

test('every port can be reached by sea, and lies beside its place on the real coast', () => {
  for (const port of defaultPack.ports.list) {
    const hex = hexes.find(({ id }) => id === port.hex);
    const { map } = chart.at(port.hex);
    const { x, y } = projectToChart(map, port.lon, port.lat);
    expect(Math.hypot(x - Number(hex?.x), y - Number(hex?.y)), port.id).toBeLessThan(1.3);
    expect(chart.distance(chart.at(port.hex), chart.at(map === 'europe' ? '0115' : 'P08'))).toBeLessThan(NO_WAY);
  }
});

test('the only ways into the Mediterranean and the North Sea are their narrows', () => {
  const gates = (isInside: (id: string) => boolean) =>
    hexes.filter(({ id, neighbours }) => !isInside(id) && neighbours.some(isInside)).map(({ id }) => id);
  expect(gates((id) => chart.at(id).area === 'mediterranean' && id !== '1123')).toEqual(['1123']);
  expect(gates((id) => defaultPack.chart.northSea.includes(id))).toEqual(['1403']);
});
