import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';
import { loose, offStation } from '../../testing/sketch.js';

const one = { ships: 1 };

test('§9.1 a block Off Station must come back on a wind chit, and may on a bonus chit', () => {
  const layout = { blocks: { channel: [offStation('brest'), one] } } as const;
  const at = wind('westerlies', 'british', layout);
  expect([at.refusal('done'), at.move('channel').refusal('halt')]).toEqual(['OFF_STATION', 'OFF_STATION']);
  expect(at.go('inshore').block('channel').move?.spent).toBe(0);
  expect(
    table(layout)
      .roll({ chit: ['british-2'] })
      .refusal('done'),
  ).toBeNull();
});

test('§9.3 fog has no duties', () => {
  expect(wind('westerlies', 'allied', { blocks: { 'fog-1': [atSea('0410')] } }).refusal('done')).toBeNull();
});

test('§9.6 §13.4 a bonus move cannot sortie, leave a patrol zone or enter a track', () => {
  const start = () =>
    table({ blocks: { channel: [loose('lisbon'), one], irish: [atSea('0123'), one] }, ports: { plymouth: one } }).roll({
      chit: ['british-3'],
    });
  expect(start().refusal('sortie', { port: 'plymouth' })).toBe('BONUS_LIMIT');
  expect(
    start()
      .move('channel')
      .offers('declare')
      .map(({ to }) => to),
  ).toEqual(['inshore']);
  expect(start().move('irish').refusal('sail', { hex: '0124' })).toBe('BONUS_LIMIT');
});
