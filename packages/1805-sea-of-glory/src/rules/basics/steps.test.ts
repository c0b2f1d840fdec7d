import { expect, test } from 'vitest';
import { engine } from '../../index.js';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

test('§4.0 the administration phase comes before the chits, and the second initiative chit begins it again', () => {
  const at = new Table(position({ at: 'outfit', dice: 'manual', date: 2 }));
  expect(at.refusal('halt')).toBe('WRONG_MOMENT');
  at.administer().roll({ chit: ['initiative-1', 'initiative-2'], randomEvent: [3, 3] });
  expect([at.asked, at.view(null).date]).toEqual(['british:outfit', 3]);
});

test('a state that has nothing to carry the game on after its present step is refused', () => {
  const state = position({ at: 'levy' });
  expect(() => engine.pendingDecisions({ ...state, agenda: state.agenda.slice(-1) })).toThrow('carries the game on');
});
