import { expect, test } from 'vitest';
import { blockadeMinimum } from '../../index.js';
import { type table, wind } from '../../testing/shortcuts.js';
import { loose } from '../../testing/sketch.js';

const mayLeave = (at: ReturnType<typeof table>, id: string) => at.move(id).refusal('declare', { to: 'sea' });

const toulon = () =>
  wind('mistral', 'british', {
    blocks: { mediterranean: [loose('toulon'), { ships: 24 }] },
    ports: { toulon: { ships: 18, ordinary: 2 } },
  });

test.each([
  [8, null],
  [9, 'BLOCKADE_DUTY'],
])('§13.3 of 24 ships off Toulon, which shows 16-20, a detachment of %i meets %s', (count, code) => {
  const at = toulon().first('split').first('pickShip', count).act('done');
  expect(blockadeMinimum(at.view('british'), 'toulon')).toBe(16);
  expect(mayLeave(at, at.last('blockAdded').block ?? '')).toBe(code);
});

test('§13.3 the whole fleet may shift its station, but not leave', () => {
  expect(
    toulon()
      .move('mediterranean')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['inshore']);
});

test('§13.3 frigates, cripples, fleets off an empty port and fleets in the West Indies are free', () => {
  const start = (chit: string) =>
    wind(chit, 'british', {
      blocks: {
        'frigate-1': [loose('brest')],
        channel: [loose('brest'), { damaged: 1, wrecked: 1 }],
        cape: [loose('ferrol'), { ships: 1 }],
        african: [loose('havana'), { ships: 1 }],
      },
      ports: { brest: { ships: 9 }, ferrol: { ordinary: 5 }, havana: { ships: 9 } },
    });
  expect(['frigate-1', 'channel', 'cape'].map((id) => mayLeave(start('westerlies').act('done'), id))).toEqual([
    null,
    null,
    null,
  ]);
  expect(mayLeave(start('trades-1'), 'african')).toBeNull();
});

test.each([
  ['cochrane', 5, null],
  ['cochrane', 4, 'BLOCKADE_DUTY'],
  ['strachan', 5, 'BLOCKADE_DUTY'],
])('§8.6 %s, leaving %i ships off a full port, meets %s', (admiral, ships, code) => {
  const at = wind('westerlies', 'british', {
    blocks: { cape: [loose('brest'), { ships: 3, admirals: [admiral] }], channel: [loose('brest'), { ships }] },
    ports: { brest: { ships: 21 } },
  });
  expect(mayLeave(at, 'cape')).toBe(code);
});
