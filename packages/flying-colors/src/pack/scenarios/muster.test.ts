import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { scenarioFor } from '../../testing/battles.js';

const start = (scenario: unknown) => engine.createGame({ scenario, seed: 'test' });

test('a line puts each ship astern of the last, or on its bearing', () => {
  const line = { head: { q: 0, r: 0 }, heading: 1, spacing: 3, ships: ['victory', { id: 'hero', hullHits: 4 }] };
  const second = (more: object) =>
    start(scenarioFor({ red: [], redSide: { audacity: { british: 1 }, lines: [{ ...line, ...more }] } })).ships[1];
  expect([second({}), second({ bearing: 3 })]).toMatchObject([
    { name: 'Hero', bow: { q: 0, r: 3 }, hullHits: 4 },
    { bow: { q: 3, r: 0 } },
  ]);
});
