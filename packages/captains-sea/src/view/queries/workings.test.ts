import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine, workingOf } from '../../index.js';
import { position } from '../../testing/index.js';

test('§11.6 smoke shows the row that each section read, and they add up to what was laid', () => {
  const start = position({ at: 'fire', ships: [{ id: 'chesapeake' }, { id: 'shannon' }] });
  const [{ player }] = engine.pendingDecisions(start);
  const fire = engine.legalActions(start, player).find(({ type }) => type === 'fire');
  const until = ({ events }) => events.some(({ type }) => type === 'smokeLaid');
  const after = applyScripted(engine, start, fire, { rest: 'lowest' }, { idle: true, until });
  const laid = after.events.find(({ type }) => type === 'smokeLaid');
  const [{ terms, total }] = workingOf(engine.viewFor(after, null), laid);
  expect(terms[0]).toMatchObject({ rule: '11.6', reason: expect.stringMatching(/^a section of \d+ di/) });
  expect([total, total > 0]).toEqual([laid.value, true]);
});
