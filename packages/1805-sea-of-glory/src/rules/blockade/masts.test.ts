import { expect, test } from 'vitest';
import { atSea, inPort } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';
import { inshore, loose, offStation } from '../../testing/sketch.js';

const band = (least: number, most: number) => ({ least, most });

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

test('§13.5 a fleet that slips into an empty port counts the masts Inshore in that same activation', () => {
  const at = wind('westerlies', 'allied', {
    blocks: { channel: [inshore('brest'), { ships: 7 }], brest: [atSea('0807'), { ships: 1, bound: 'brest' }] },
  }).move('brest', 'port');
  expect(at.all('mastsCounted')).toEqual([]);
  expect(at.roll({ search: [1, 1] }).view('allied').intelligence.sightings).toMatchObject([
    { place: inshore('brest'), report: { ships: band(6, 10) } },
  ]);
});

const one = { ships: 1 };

test('§13.5 §14.2 a port counts the masts of a block that comes Inshore before its side chooses whether to search', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [loose('brest'), { ships: 7 }], brest: [inshore('brest'), one] },
    ports: { brest: one },
  }).move('channel', 'inshore');
  expect([at.asked, at.last('mastsCounted', 'allied').report.ships]).toEqual(['allied:search', { least: 6, most: 10 }]);
});
