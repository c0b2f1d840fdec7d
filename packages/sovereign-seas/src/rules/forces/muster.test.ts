import { createRandom } from '@age-of-sail/core';
import { describe, expect, it, test } from 'vitest';
import { engine } from '../../game.js';
import { fleet, refused } from '../../testing/readings.js';
import { add, en, eu, mustering, play } from '../../testing/shortcuts.js';

const close = en.closeSquadron();
const finish = [en.done(), eu.done()];

test('a pick that was tried and dropped leaves no trace in the offers, which are all frozen', () => {
  const random = createRandom('branches');
  const kinds = new Set();
  let state = engine.createGame({ scenario: 'long-campaign', seed: 'branches' });
  for (let step = 0; step < 700 && !state.outcome; step++) {
    const { player, kind } = random.pick(engine.pendingDecisions(state));
    const legal = engine.legalActions(state, player);
    kinds.add(kind);
    expect(legal.every(Object.isFrozen)).toBe(true);
    if (step % 5 === 0) expect(legal).toEqual(engine.legalActions(JSON.parse(JSON.stringify(state)), player));
    if (step % 2 === 0) engine.legalActions(engine.applyAction(state, random.pick(legal)), player);
    state = engine.applyAction(state, random.pick(legal));
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['reorganize', 'demobilize']));
}, 30_000);

describe('reorganization', () => {
  const start = mustering({
    england: [
      ['portsmouth', 'e1+1:E1 e2'],
      ['halifax', 'e3:E2'],
    ],
    reserves: { portsmouth: 'e4', new: 'e5' },
  });

  it('§5.3 last year’s squadron can be kept in one pick, and added to', () => {
    const state = play(start, [en.keepSquadron({ squadron: 'england-1' }), add('e5'), close, ...finish]);
    expect(fleet(state, 'england')).toEqual(['portsmouth: e1+1:E1 e2 e5']);
    expect(refused(start, en.keepSquadron({ squadron: 'england-3' }))).toBe('NOTHING_TO_KEEP');
  });

  it('§5.3 a squadron kept in a released save is still without the ally’s leader who was then put ashore', () => {
    const today = mustering({ europe: [['cadiz', 's1:F3', { id: 'spain-1' }]], year: 1762 });
    // No layout says this: only the migration of a format-1 save marks a reorganization so.
    const state = { ...today, agenda: [{ kind: 'reorganize', lenient: true }] };
    const kept = play(state, [eu.keepSquadron({ squadron: 'spain-1' }), eu.closeSquadron(), ...finish]);
    expect([fleet(kept, 'europe'), kept.forces.europe.ashore]).toEqual([['cadiz: s1'], ['F3']]);
  });
});
