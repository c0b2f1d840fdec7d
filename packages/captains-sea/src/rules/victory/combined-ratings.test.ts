import { expect, test } from 'vitest';
import { createGame } from '../../index.js';
import { defaultPack } from '../../pack/index.js';

const handicaps = ({ sides }) => sides.map(({ multiplier, bonus }) => [multiplier, bonus]);
const start = (scenario, options = {}) => createGame({ scenario, seed: 'scenario', options });

test("§21.3 §20.0 a scenario of one's own keeps its handicaps, unless the option works them out", () => {
  const { sides, ...card } = defaultPack.scenarios.at(-1);
  const own = { ...card, id: 'own', sides: [sides[0], { ...sides[1], multiplier: 2, bonus: 0 }] };
  expect([handicaps(start(own))[1], handicaps(start(own, { combinedRatings: true }))[1]]).toEqual([
    [2, 0],
    [7, 41],
  ]);
});
