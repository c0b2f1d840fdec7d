import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';

const sea = atSea('0410');

test('a sighting is kept, and follows the blocks that may be the ones seen', () => {
  const at = wind('westerlies', 'british', {
    blocks: { 'frigate-1': [sea], brest: [sea, { ships: 7, bound: 'cadiz' }], 'fog-1': [atSea('0411')] },
  })
    .act('done')
    .roll({ search: [6, 6] });
  at.move('brest', '0411', '0412', 'halt');
  expect(at.view('british').intelligence.sightings).toMatchObject([
    { date: 10, place: sea, report: { ships: { least: 6 } }, trail: [atSea('0411'), atSea('0412')] },
  ]);
});
