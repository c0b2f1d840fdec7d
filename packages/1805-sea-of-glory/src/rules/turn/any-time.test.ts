import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { encounter, wind } from '../../testing/shortcuts.js';
import { loose } from '../../testing/sketch.js';

const one = { ships: 1 };

test('§20.1 a prize may be scuttled for her sunk value, but not in battle', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [atSea('0410'), { ships: 1, prizes: 1 }] },
    ports: { madalenas: { prizes: 1 } },
  });
  expect(at.first('scuttle', 2).state.losses.sunk).toHaveLength(2);
  expect(
    encounter({ ships: 1, prizes: 1 }, one)
      .roll({ weatherGauge: [6, 1] })
      .offers('scuttle'),
  ).toEqual([]);
});

const sea = atSea('0410');

test('§7.8 fog may be removed at any time, and is gone once it enters a port', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [sea], 'fog-2': [loose('brest')] } }).move('fog-2');
  expect(at.act('removeFog', { block: 'fog-1' }).go('port').state.blocks.allied).toEqual([]);
});

test('§7.8 fog may be removed in the middle of its own move', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [sea] } })
    .move('fog-1', '0411')
    .first('removeFog');
  expect([at.asked, at.state.blocks.allied]).toEqual(['allied:windMove', []]);
});
