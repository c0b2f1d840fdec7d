import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';

const sea = atSea('0410');

test('§7.4 a block may be set down among others, and either go on, with nothing to tell which', () => {
  const start = () =>
    wind('westerlies', 'british', { blocks: { channel: [atSea('0310'), { ships: 9 }], 'frigate-1': [sea] } }).move(
      'channel',
    );
  expect(start().refusal('shuffle')).toBe('NOTHING_TO_SHUFFLE');
  const [fleet, frigate] = ['channel', 'frigate-1'].map((id) => start().go('0410', 'shuffle').move(id, '0411'));
  expect(fleet?.view('allied')).toEqual(frigate?.view('allied'));
  expect(fleet?.block('channel').move?.left).toBe(7);
});
