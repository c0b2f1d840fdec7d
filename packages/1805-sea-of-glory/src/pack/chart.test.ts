import { expect, test } from 'vitest';
import { chartHexes, createGame, projectToChart, viewFor } from '../index.js';
import { chartFor, NO_WAY } from './chart.js';
import { defaultPack } from './index.js';

const chart = chartFor(defaultPack, null);
const hexes = chartHexes(viewFor(createGame({ scenario: 'campaign', seed: '' }), null));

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
