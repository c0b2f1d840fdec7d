import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { createGame } from '../../index.js';
import { defaultPack } from '../index.js';

const start = (scenario, options = {}) => createGame({ scenario, seed: 'scenario', options });
function pathOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof InvalidDataError) return error.path;
    throw error;
  }
  return 'accepted';
}

test.each([
  [
    'scenario.sides[1].player',
    (it) => {
      it.sides[1].player = 'american';
    },
  ],
  [
    'scenario.sides[1].ships[0].id',
    (it) => {
      it.sides[1].ships[0].id = 'victory';
    },
  ],
  [
    'scenario.sides[1].ships[0].start',
    (it) => {
      it.sides[1].ships[0].start = it.sides[0].ships[0].start;
    },
  ],
  [
    'scenario.sides[0].ships[0].start',
    (it) => {
      it.sides[0].ships[0].start = { x: 9, y: 0 };
    },
  ],
  [
    'scenario.sides[0].ships[0].heading',
    (it) => {
      it.sides[0].ships[0].heading = 0;
    },
  ],
])('§20.0 a scenario is refused at %s', (path, spoil) => {
  const scenario = structuredClone(defaultPack.scenarios[0]);
  spoil(scenario);
  expect(pathOf(() => start(scenario))).toBe(path);
});
