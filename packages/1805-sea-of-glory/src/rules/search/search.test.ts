import { expect, test } from 'vitest';
import { previewSearch } from '../../index.js';
import { atSea, inPort } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, offStation } from '../../testing/sketch.js';

const sea = atSea('0410');

test('§7.7 a frigate holds no ships or admirals, and finds a fleet without fighting it', () => {
  const port = wind('noreaster', 'british', {
    blocks: { 'frigate-1': [inPort('plymouth')] },
    ports: { plymouth: { ships: 2, admirals: ['calder'] } },
  });
  port.act('sortie', { port: 'plymouth', block: 'frigate-1' });
  expect([...port.offers('pickShip'), ...port.offers('pickAdmiral')]).toEqual([]);
  const at = wind('westerlies', 'british', {
    blocks: { 'frigate-1': [sea], brest: [sea, { ships: 7, bound: 'cadiz' }] },
  })
    .act('done')
    .roll({ search: [4, 4] });
  expect([at.last('sighted').report.ships, at.all('engaged')]).toEqual([{ least: 6, most: 10 }, []]);
});

test.each([
  [3, 4, false],
  [4, 4, true],
])('§14.0 dice of %i and %i spot: %s', (a, b, success) => {
  const at = wind('westerlies', 'british', { blocks: { 'frigate-1': [sea], 'fog-1': [sea] } })
    .act('done')
    .roll({ search: [a, b] });
  expect([at.last('searched').success, at.find('fog-1') === undefined]).toEqual([success, success]);
  expect(at.all('sighted')).toEqual([]);
});

test('§14.0 a sighting lifts all fog in the zone and reports both sides by position', () => {
  const blocks = {
    channel: [offStation('lisbon'), { ships: 12 }],
    'frigate-1': [loose('lisbon')],
    gold: [inshore('lisbon'), { spanish: 7 }],
    'fog-1': [loose('lisbon')],
    'fog-2': [atSea('0620')],
  } as const;
  const at = table({ blocks })
    .roll({ chit: ['british-2'] })
    .move('frigate-1', 'halt')
    .act('done')
    .roll({ search: [4, 3] });
  expect(at.all('sighted', 'allied')).toMatchObject([
    { side: 'british', place: loose('lisbon'), report: { ships: { most: 0 }, frigateCount: 1 } },
    { side: 'british', place: offStation('lisbon'), report: { ships: { least: 11, most: 15 } } },
    { side: 'allied', place: inshore('lisbon'), report: { ships: { least: 6, most: 10 }, gold: true } },
  ]);
  expect([at.find('fog-1'), at.find('fog-2')?.id]).toEqual([undefined, 'fog-2']);
});

const one = { ships: 1 };

test('§14.0 only the fleets that make their own roll fight, against every enemy fleet there', () => {
  const blocks = {
    channel: [sea, one],
    irish: [sea, one],
    brest: [sea, { ships: 1, bound: 'cadiz' }],
    toulon: [sea, { ships: 1, bound: 'cadiz' }],
  } as const;
  const { battle } = wind('westerlies', 'british', { blocks })
    .act('done')
    .roll({ search: [1, 1, 6, 6], weatherGauge: [6, 1] }).state;
  expect([battle?.lines.british.blocks, battle?.lines.allied.blocks]).toEqual([['irish'], ['brest', 'toulon']]);
});

test('§14.0 the Allies choose whether to search, fog cannot, and they may stop after a success', () => {
  const blocks = {
    brest: [loose('lisbon'), one],
    toulon: [loose('lisbon'), one],
    'fog-1': [loose('lisbon')],
    channel: [atSea('0620'), one],
  } as const;
  const at = wind('westerlies', 'british', { blocks }).move('channel', 'inshore');
  expect(at.refusal('search', { block: 'fog-1' })).toBe('CANNOT_SEARCH');
  expect(previewSearch(at.view('allied'), 'brest')).toEqual({
    modifiers: [{ id: 'modifier.looseBlockade', reason: 'Loose Blockade', value: 1 }],
    needs: 7,
  });
  at.act('search', { block: 'brest' })
    .roll({ search: [3, 4] })
    .act('done')
    .roll({ weatherGauge: [6, 1] });
  expect(at.state.battle?.lines.allied.blocks).toEqual(['brest']);
});

test('§14.0 a fleet Off Station that spots a mover does not fight', () => {
  const at = wind('westerlies', 'allied', {
    blocks: { channel: [offStation('cadiz'), one], brest: [atSea('1022'), { ships: 1, bound: 'cadiz' }] },
  })
    .move('brest', 'port')
    .roll({ search: [6, 6] });
  expect([at.all('sighted').length, at.all('engaged'), at.harbour('cadiz').ships.length]).toEqual([2, [], 1]);
});
