import { expect, test } from 'vitest';
import { blockadeMinimum } from '../index.js';
import { atSea, inPort, inshore, loose, offStation, type table, wind } from '../test-support/table.js';

const band = (least: number, most: number) => ({ least, most });
const mayLeave = (at: ReturnType<typeof table>, id: string) => at.move(id).refusal('declare', { to: 'sea' });

test('§13.5 18 ships in port and 2 In Ordinary are counted as 16-20 and 1-5, with the Transport but no names', () => {
  const at = wind('mistral', 'british', {
    blocks: { 'frigate-1': [offStation('toulon')], transport: [inPort('toulon')] },
    ports: { toulon: { ships: 10, spanish: 5, damaged: 3, ordinary: 2 } },
  });
  expect(at.view('british').intelligence.masts).toEqual([
    {
      port: 'toulon',
      date: 10,
      ordinary: band(1, 5),
      report: {
        ships: band(16, 20),
        frigates: false,
        frigateCount: null,
        transport: true,
        expedition: false,
        gold: null,
      },
    },
  ]);
  expect(at.all('mastsCounted', 'allied')).toEqual([]);
});

test('§13.5 nothing is counted from At Sea or by fog, and the North Sea Fleet is always open', () => {
  const at = wind('westerlies', 'british', {
    blocks: {
      channel: [atSea('0807'), { ships: 1 }],
      'fog-1': [loose('plymouth')],
      'north-sea': [{ kind: 'northSea' }, { ships: 2 }],
    },
  }).passTo();
  expect(at.all('mastsCounted')).toEqual([]);
  expect(at.view('allied').northSea?.ships).toHaveLength(2);
});

test('§13.2 a port with any ship counts the blocks Inshore, but not those further out; fog shows no ships and stays', () => {
  const seen = (place = inshore('brest'), brest = {}) =>
    wind('westerlies', 'allied', {
      blocks: { channel: [place, { ships: 7 }], 'frigate-1': [place] },
      ports: { brest },
    }).view('allied').intelligence.sightings;
  expect(seen(undefined, { ordinary: 1 })).toMatchObject([{ report: { ships: band(6, 10), frigates: true } }]);
  expect([seen(loose('brest'), { ships: 1 }), seen()]).toEqual([[], []]);
  const at = wind('mistral', 'british', { blocks: { 'fog-1': [inshore('malta')], 'frigate-1': [inPort('malta')] } });
  expect([at.last('mastsCounted').report.ships, at.block('fog-1').kind]).toEqual([band(0, 0), 'fog']);
});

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

test('§13.5 a fleet that slips into an empty port counts the masts Inshore in that same activation', () => {
  const at = wind('westerlies', 'allied', {
    blocks: { channel: [inshore('brest'), { ships: 7 }], brest: [atSea('0807'), { ships: 1, bound: 'brest' }] },
  }).move('brest', 'port');
  expect(at.all('mastsCounted')).toEqual([]);
  expect(at.roll(1, 1).view('allied').intelligence.sightings).toMatchObject([
    { place: inshore('brest'), report: { ships: band(6, 10) } },
  ]);
});
