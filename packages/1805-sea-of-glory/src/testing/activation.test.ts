import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { faultIn } from './faults.js';
import { position } from './index.js';

test('§9.1 §9.2 a block may have moved, or be part of the way', () => {
  const state = position({
    at: 'move',
    blocks: [
      { id: 'frigate-1', moved: true },
      { id: 'frigate-2', pointsSpent: 7 },
    ],
  });
  expect(state.blocks.british.map(({ move }) => move)).toMatchObject([
    { status: 'done' },
    { status: 'moving', left: 2 },
  ]);
});

test('§9.3 an Allied mover is bound by its destination', () => {
  const state = position({
    at: 'move',
    block: 'brest',
    blocks: [{ id: 'brest', hex: '0410', bound: 'cadiz' }],
    ships: [{ id: 'fr-pluton' }],
  });
  expect(engine.checkAction(state, { type: 'halt', player: 'allied' })?.code).toBe('OFF_COURSE');
});

test('§13.3 §13.5 the active side has counted the masts, so a blockade binds it', () => {
  const state = position({ at: 'move', off: 'brest', ships: [{ id: 'gb-mars' }, { id: 'fr-pluton', port: 'brest' }] });
  expect(engine.checkAction(state, { type: 'declare', player: 'british', to: 'sea' })?.code).toBe('BLOCKADE_DUTY');
});

test.each([
  [{ blocks: [{ id: 'frigate-1', pointsSpent: 10 }] }, "layout.blocks[0].pointsSpent: is more than the chit's 9"],
  [{ blocks: [{ id: 'frigate-1', port: 'malta', moved: true }] }, 'layout.blocks[0]: must be At Sea'],
  [{ blocks: [{ id: 'frigate-1', off: 'brest', station: 'offStation', moved: true }] }, 'layout.blocks[0].station'],
  [
    {
      chit: 'british-2',
      blocks: [
        { id: 'frigate-1', moved: true },
        { id: 'frigate-2', moved: true },
      ],
    },
    'than a bonus chit allows',
  ],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
