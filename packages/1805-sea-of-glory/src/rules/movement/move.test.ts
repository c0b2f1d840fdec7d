import { expect, test } from 'vitest';
import { routesOf } from '../../index.js';
import type { Place } from '../../model/pieces.js';
import { atSea } from '../../model/places.js';
import { type Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, offStation, type Sketch } from '../../testing/sketch.js';

const bound = (destination: string, place: Place, chit = 'westerlies', layout: Sketch = {}) =>
  table({ ...layout, blocks: { brest: [place, { ships: 1, bound: destination }], ...layout.blocks } }).roll({
    chit: [chit],
  });
const ends = (at: Table) => routesOf(at.view('allied')).map(({ to }) => to);

test('§9.6 §9.3 a bonus move binds a fleet as a wind does, and is refused to one that could get no nearer', () => {
  const at = bound('cadiz', atSea('0410'), 'allied-3').move('brest', '0409');
  expect([at.refusal('sail', { hex: '0408' }), at.go('0410').refusal('halt')]).toEqual(['OFF_COURSE', 'OFF_COURSE']);
  expect(bound('cadiz', loose('brest'), 'allied-3').refusal('activate', { block: 'brest' })).toBe('BONUS_LIMIT');
  expect(bound('martinique', atSea('0123'), 'allied-3').refusal('activate', { block: 'brest' })).toBe('BONUS_LIMIT');
  expect(ends(bound('bantry-bay', atSea('0207'), 'allied-3').move('brest'))).toHaveLength(2);
});

const one = { ships: 1 };
const british = (chit: string, place = atSea('0410')) =>
  wind(chit, 'british', { blocks: { channel: [place, one] } }).move('channel');

test('§9.1 a block may not return to the part of a patrol zone that it left', () => {
  const at = british('westerlies', inshore('brest')).go('sea');
  expect([at.refusal('declare', { to: 'inshore' }), at.refusal('declare', { to: 'loose' })]).toEqual([
    'ALREADY_THERE',
    null,
  ]);
});

test('§9.2 a block has 9 points, and need not use them', () => {
  const at = british('westerlies', atSea('0305')).go('0306', '0307', '0308', '0309', '0310', '0311', '0312', '0313');
  expect([at.refusal('sail', { hex: '0213' }), at.refusal('halt')]).toEqual(['NO_MOVEMENT_LEFT', null]);
  expect(at.go('0314').asked).toBe('british:windMove');
});

test('§9.6 a bonus move counts hexes, whatever the wind or strait, and may end in port', () => {
  const at = table({ blocks: { channel: [atSea('1322'), one] } })
    .roll({ chit: ['british-2'] })
    .move('channel', '1222', '1123', 'port');
  expect(at.harbour('gibraltar').ships).toHaveLength(1);
});

test('§9.1 a block that left from Off Station may come back to either station', () => {
  expect(
    british('westerlies', offStation('lisbon'))
      .go('sea')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['inshore', 'loose']);
});
