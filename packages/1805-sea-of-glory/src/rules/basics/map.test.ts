import { expect, test } from 'vitest';
import { chartHexes, createGame, viewFor } from '../../index.js';
import { atSea } from '../../model/places.js';
import { chartFor } from '../../pack/chart.js';
import { defaultPack } from '../../pack/index.js';
import { wind } from '../../testing/shortcuts.js';

const chart = chartFor(defaultPack, null);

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
const hexes = chartHexes(viewFor(createGame({ scenario: 'campaign', seed: '' }), null));
const portsOf = (holder: string | null) =>
  defaultPack.ports.list.filter((port) => port.holder === holder).map(({ id }) => id);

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
