import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

const one = { ships: 1 };
const british = (chit: string, place = atSea('0410')) =>
  wind(chit, 'british', { blocks: { channel: [place, one] } }).move('channel');

test('§9.4 in a north-easter 0509 to 0608 costs 2, and 0709 to 0608 costs 1', () => {
  const cost = (from: string) => british('noreaster', atSea(from)).go('0608').block('channel').move?.spent;
  expect([cost('0509'), cost('0709')]).toEqual([2, 1]);
});

test('§9.5 the strait costs 3 to enter and 3 to leave, and moves on Mediterranean chits', () => {
  const at = british('westerlies', atSea('1023'));
  expect([at.go('1123').block('channel').move?.spent, at.go('1222').block('channel').move?.spent]).toEqual([3, 6]);
  const layout = { blocks: { channel: [atSea('1123'), one] } } as const;
  expect(
    ['westerlies', 'mistral'].map((chit) => wind(chit, 'british', layout).refusal('activate', { block: 'channel' })),
  ).toEqual(['NOT_ACTIVATED', null]);
});

test('§11.2 any patrol zone may be entered, for nothing, but only a friendly port', () => {
  for (const hex of ['0620', '0807'])
    expect(british('westerlies', atSea(hex)).refusal('declare', { to: 'port' })).toBe('NOT_YOUR_PORT');
  expect(british('westerlies', atSea('0620')).go('inshore').block('channel').move?.spent).toBe(0);
  expect(british('westerlies', atSea('0905')).go('port').harbour('plymouth').ships).toHaveLength(1);
  expect(british('westerlies').refusal('declare', { to: 'loose' })).toBe('NO_PATROL_ZONE');
});

test('§11.3 a block passes through the hex of a patrol zone, or stops At Sea in it, unsearched', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [atSea('0806')], channel: [inshore('brest'), one] } })
    .move('fog-1', '0807', 'halt')
    .passTo();
  expect([at.block('fog-1').place, at.all('searched')]).toEqual([atSea('0807'), []]);
});
const bound = (destination: string, place = atSea('0410'), chit = 'westerlies') =>
  wind(chit, 'allied', { blocks: { brest: [place, { ships: 1, bound: destination }] } });

test('§13.4 §9.3 leaving a patrol zone spends 3 points, and a fleet keeps its destination', () => {
  const at = bound('cadiz', loose('brest')).move('brest', 'sea');
  expect(at.block('brest')).toMatchObject({ bound: 'cadiz', move: { left: 6, spent: 3 } });
});

test('§7.4 a block is shuffled only At Sea, on joining another, with points left', () => {
  const blocks = { channel: [atSea('0408'), one], 'frigate-1': [atSea('0410')], 'frigate-2': [atSea('0408')] } as const;
  const at = wind('westerlies', 'british', { blocks }).move('channel');
  expect([at.refusal('shuffle'), at.go('0409').refusal('shuffle'), at.go('0410').refusal('shuffle')]).toEqual([
    'NOTHING_TO_SHUFFLE',
    'NOTHING_TO_SHUFFLE',
    null,
  ]);
  const spent = table({ blocks: { channel: [atSea('0618'), one], 'frigate-1': [atSea('0620')] } }).roll({
    chit: ['british-2'],
  });
  expect(spent.move('channel', '0619', '0620').refusal('shuffle')).toBe('NOTHING_TO_SHUFFLE');
});

test('§13.4 a block in a patrol zone must stand out before it sails, and one At Sea has nothing to leave', () => {
  expect(british('westerlies', loose('lisbon')).refusal('sail', { hex: '0619' })).toBe('NOT_AT_SEA');
  expect(british('westerlies', atSea('0620')).refusal('declare', { to: 'sea' })).toBe('ALREADY_THERE');
  const sortie = wind('westerlies', 'british', { ports: { plymouth: one } }).sortie('plymouth');
  expect([sortie.refusal('halt'), sortie.refusal('declare', { to: 'port' })]).toEqual(['NOT_AT_SEA', 'ALREADY_THERE']);
});
