import { expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';

test('§18.0 a voluntary strike loses at once, whatever the score', () => {
  const { engine, state } = begin('crew', { bold: { rigging: 1 } });
  expect(engine.concede(state, 'american').outcome).toEqual({
    winner: 'british',
    rule: '18.0',
    id: 'outcome.voluntaryStrike',
    params: { ships: ['alert'] },
    reason: 'Alert struck voluntarily.',
    scores: { american: 9, british: 5 },
  });
});
