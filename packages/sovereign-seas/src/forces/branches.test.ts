import { createRandom } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../engine.js';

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
