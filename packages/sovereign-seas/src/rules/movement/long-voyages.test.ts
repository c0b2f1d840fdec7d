import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, events } from '../../testing/readings.js';
import { en, play, times, toMove } from '../../testing/shortcuts.js';

const sail = en.sail({ squadron: 'england-1' });
const via = (areas: readonly string[]) => areas.map((area) => en.move({ area }));
const wear = (ship: string, points: number) => Array.from({ length: points }, () => en.assignWear({ ship }));

describe('long voyages', () => {
  const world = (
    'bay-of-biscay iberian-basin canaries cape-verde brazil-coast river-plate south-atlantic cape-of-good-hope southern-indian-ocean ' +
    'tasman-sea south-pacific peru-coast central-pacific philippine-sea east-indies central-indian-ocean mascarenes mozambique-channel ' +
    'cape-of-good-hope angola-basin brazil-coast guiana-coast west-indies'
  ).split(' ');
  const start = toMove({
    options: { longVoyages: true },
    england: [['plymouth', 'e1:E2 e2']],
    europe: [['toulon', '']],
  });

  it.each([
    [7, 0],
    [8, 1],
    [15, 1],
    [16, 2],
    [23, 2],
    [24, 3],
  ])('§11.A2 %i areas earn %i markers, each a die of wear', (areas, markers) => {
    const state = play(start, [sail, ...via(world.slice(0, areas - 1)), en.stop(), ...wear('e2', markers)], {
      wear: times(markers, 1),
    });
    expect(state.forces.england.squadrons[0]).toMatchObject({
      voyages: markers,
      ships: [{ damage: 0 }, { damage: markers }],
    });
  });
});

describe('what the opponent sees of sea time and weather', () => {
  const seen = (state, type) => events(game.viewFor(state, 'europe'), type);
  const start = (options, ships = 'e1:E1 e2') =>
    toMove({ options, england: [['plymouth', ships]], europe: [['toulon', '']] });

  it('§11.A2 one marker on entering the eighth area, and none without the option', () => {
    const route = via('bay-of-biscay iberian-basin canaries cape-verde west-indies outer-banks grand-banks'.split(' '));
    const state = play(start({ longVoyages: true }), [sail, ...route]);
    expect(seen(state, 'voyageMarked')).toMatchObject([{ token: 1, voyages: 1 }]);
    expect(seen(play(state, en.enterPort({ port: 'halifax' }), { wear: [1] }), 'wearRolled')).toMatchObject([
      { rule: '11.A2' },
    ]);
    expect(asked(play(start({}), [sail, ...route, en.stop()]))).toBe('europe:orders');
  });
});
