import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table } from '../../testing/shortcuts.js';
import { inshore, loose, onTrack, type Sketch } from '../../testing/sketch.js';

const army = { ships: 20 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const invade = (site: string, layout: Sketch = {}) =>
  ashore({ ...layout, blocks: { transport: [inshore(site), army], ...layout.blocks } })
    .first('invade')
    .roll({ invasion: [6, 6, 6] });

test('§22.3.2 the fall of Alexandria sends two dice of undamaged ships from European waters to India, unscored', () => {
  const blocks = {
    channel: [loose('brest'), { ships: 2, damaged: 1 }],
    cape: [onTrack('toEurope', 2), { ships: 1, bound: '0107' }],
    african: [atSea('P08'), { ships: 1 }],
    'north-sea': [{ kind: 'northSea' }, { ships: 1 }],
  } as const;
  const at = invade('alexandria', { blocks, ports: { plymouth: { ships: 2, ordinary: 1 }, jamaica: { ships: 1 } } })
    .roll({ levy: [1, 2] })
    .act('done');
  expect([at.offers('pickShip').length, at.refusal('done')]).toEqual([4, 'NOT_FOR_INDIA']);
  at.first('pickShip', 3);
  expect([at.tally('channel'), at.harbour('plymouth').ships.length, at.scores.allied]).toEqual([[0, 1, 0], 1, 15]);
});
