// The moves that each game offers for a queue. No browser is needed for these.
import { position as atSea } from 'age-of-sail/1805-sea-of-glory/testing';
import { position as inDuel } from 'age-of-sail/captains-sea/testing';
import { position as inBattle } from 'age-of-sail/flying-colors/testing';
import { position as atWar } from 'age-of-sail/sovereign-seas/testing';
import { expect, test } from 'vitest';
import { loadRules } from '../src/host/rules.js';

test.each([
  ['flying-colors', inBattle({ at: 'activate', ships: [{ id: 'victory' }, { id: 'redoutable' }] }), 2],
  [
    'captains-sea',
    inDuel({
      at: 'plot',
      ships: [
        { id: 'constitution', speed: 6 },
        { id: 'java', speed: 6 },
      ],
    }),
    1,
  ],
  ['sovereign-seas', atWar({ ships: [{ id: 'england-namur', leader: 'england-hawke' }] }), 2],
  ['1805-sea-of-glory', atSea({ ships: [{ id: 'gb-victory' }] }), 2],
])('%s: moves that are queued from one view answer their questions, one after another', async (id, start, length) => {
  const game = await loadRules(id);
  const { engine } = game;
  const [{ player }] = engine.pendingDecisions(start);
  const view = engine.viewFor(start, player);
  let [state, last] = [start, undefined];
  for (let moves = 0; moves < length; moves++) {
    const choices = game.queueable({ engine, view }, last);
    for (const { action } of choices) expect(engine.describeAction(view, action)).not.toBe('');
    const asked = engine.pendingDecisions(state).find((decision) => decision.player === player).kind;
    last = choices.find(({ kind, action }) => kind === asked && !engine.checkAction(state, action))?.action;
    expect(last).toBeDefined();
    state = engine.applyAction(state, last);
  }
});
