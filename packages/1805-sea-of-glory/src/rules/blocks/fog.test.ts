import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';
import { loose, maySortie } from '../../testing/sketch.js';

const sortie = (blocks = {}) =>
  wind('noreaster', 'allied', { blocks, ports: { brest: { ships: 5 } }, provisions: maySortie('brest') })
    .sortie('brest', 'cadiz')
    .go('sea');

test('§7.8 an unseen sortie may raise two fog blocks, each with the same 6 points, and any may move first', () => {
  const at = sortie({ 'frigate-1': [loose('brest')] })
    .roll({ search: [3, 3] })
    .act('raiseFog', { count: 2 });
  expect(at.state.blocks.allied.map(({ kind, move }) => [kind, move?.left])).toEqual([
    ['fleet', 6],
    ['fog', 6],
    ['fog', 6],
  ]);
  expect(at.offers('activate')).toHaveLength(3);
  expect(at.move('fog-2', '0806', 'halt').refusal('done')).toBe('MUST_MOVE');
});

const sea = atSea('0410');

test('§7.8 a sortie that is seen raises none, and there are only eight', () => {
  expect(sortie({ 'frigate-1': [loose('brest')] }).roll({ search: [3, 4] }).asked).toBe('allied:move');
  const seven = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((number) => [`fog-${number}`, [sea]]));
  expect(sortie(seven).refusal('raiseFog', { count: 2 })).toBe('NO_FOG');
});

test('§7.8 §9.6 a bonus move may raise fog unless a British block is in the hex, and both may move', () => {
  const at = table({ blocks: { 'fog-1': [sea] } })
    .roll({ chit: ['allied-3'] })
    .act('decoy', { block: 'fog-1' });
  at.move('fog-2', '0411', 'halt').move('fog-1', '0409', 'halt');
  expect(at.view('british').contacts.map(({ place }) => place)).toEqual([atSea('0409'), atSea('0411')]);
  const watched = table({ blocks: { 'fog-1': [atSea('0807')], 'frigate-1': [loose('brest')] } }).roll({
    chit: ['allied-3'],
  });
  expect(watched.refusal('decoy', { block: 'fog-1' })).toBe('NO_FOG');
});

test('§7.8 §14.2.2 fog raised by a sortie that stops in the patrol zone may sail on', () => {
  const at = wind('noreaster', 'allied', { ports: { cadiz: { ships: 2 } }, provisions: maySortie('cadiz') })
    .sortie('cadiz', 'cadiz')
    .go('loose')
    .act('raiseFog', { count: 2 });
  expect(['cadiz', 'fog-1', 'fog-2'].map((block) => at.refusal('activate', { block }))).toEqual([
    'ALREADY_MOVED',
    null,
    null,
  ]);
});
