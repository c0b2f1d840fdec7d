import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const { state } = active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1)], move: { pointsLeft: 4 } });
const reloaded = (changed) => engine.loadGame(engine.saveGame(changed));

test('§3.1 a turn runs wind, commands, initiative, activations, melee, status and victory, in that order', () => {
  const t = active({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, 0, 1, { damaged: true, hullHits: 11, onFire: true }), ship('y', 20, 0)],
    links: [{ ships: ['a', 'x'], kind: 'grappled' }],
  }).endActivations();
  expect(t.asked.kind).toBe('board');
  t.do('done').do('done', {}, { fire: [0], strike: [0], sinking: [0], breakCheck: [9], ...NEXT_TURN });
  const order = t.events.map((event) => (event.type === 'checked' ? event.check : event.type));
  expect(order).toEqual([
    'burned',
    'moved',
    'moved',
    'strike',
    'sinking',
    'sank',
    'breakChecked',
    'turnBegan',
    'windChecked',
    'rolledOff',
    'initiativeTaken',
  ]);
});

test('a save that lacks any one step of the turn is refused', () => {
  expect(reloaded(state)).toEqual(state);
  for (const index of state.agenda.keys()) {
    expect(() => reloaded({ ...state, agenda: state.agenda.toSpliced(index, 1) }), `${index}`).toThrow(
      InvalidDataError,
    );
  }
});
