import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';

const one = { ships: 1 };

test('§9.1 one block finishes before another starts, and none moves twice', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [atSea('0410'), one], irish: [atSea('0305'), one] },
  }).move('channel', '0411');
  expect(at.refusal('activate', { block: 'irish' })).toBe('WRONG_MOMENT');
  expect(at.go('halt').refusal('activate', { block: 'channel' })).toBe('ALREADY_MOVED');
});
