// Data as users really store and type it.

import { autoplay } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from './game.js';
import { createEngine } from './index.js';
import { defaultPack } from './pack/index.js';
import { designScenario } from './pack/scenarios/design.js';

const reversed = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, it) =>
      typeof it === 'object' && it !== null && !Array.isArray(it)
        ? Object.fromEntries(Object.entries(it).reverse())
        : it,
    ),
  );

test('the order of keys in a pack, a scenario or a save changes no offer, event or sentence', () => {
  const scenario = defaultPack.scenarios.at(-1);
  const setup = { seed: 'keys', turnLimit: 4 };
  const other = createEngine(reversed(defaultPack));
  let twin = other.createGame({ ...setup, scenario: reversed(scenario) });
  const seen = (on, state) =>
    state.players.map((seat) => {
      const view = on.viewFor(state, seat);
      return [view, on.legalActions(state, seat), view.events.map((event) => on.describeEvent(view, event))];
    });
  for (const { action, state } of autoplay(engine, engine.createGame({ ...setup, scenario }), {
    players: 'computer',
  })) {
    twin = other.applyAction(reversed(twin), reversed(action));
    expect(seen(other, twin)).toEqual(seen(engine, state));
  }
});

test.each([
  [
    'pack.ships[0].nation',
    () => createEngine({ ...defaultPack, ships: defaultPack.ships.map((it) => ({ ...it, nation: 'French' })) }),
  ],
  [
    'design.sides[0].ships[0]',
    () => designScenario({ engagement: 'chase', wind: 3, sides: [{ ships: ['Java'] }, { ships: ['curlew'] }] }),
  ],
  [
    'design.sides[0].player',
    () =>
      designScenario({
        engagement: 'chase',
        wind: 3,
        sides: [{ ships: ['java'], player: 'British' }, { ships: ['curlew'] }],
      }),
  ],
  [
    'setup.options.bidding.method',
    () => engine.createGame({ scenario: 'congress-v-curlew', seed: '', options: { bidding: { method: 'Open' } } }),
  ],
])('an id in other letter case is refused at %s', (path, attempt) => {
  expect(attempt).toThrow(expect.objectContaining({ name: 'InvalidDataError', path }));
});
