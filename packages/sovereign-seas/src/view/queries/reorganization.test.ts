import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { reorganizationActions, reorganizationSoFar } from '../../index.js';
import { game, pack } from '../../testing/plain-counters.js';
import { asked } from '../../testing/readings.js';
import { mustering } from '../../testing/shortcuts.js';

describe('a whole reorganization at once', () => {
  it('§5.3 is built from the view, and sent in one call', () => {
    const opening = game.createGame({ scenario: 'napoleonic-wars', seed: 'plan' });
    const view = game.viewFor(opening, 'england');
    const { ships, leaders, markers } = reorganizationSoFar(view, pack);
    const squadrons = [0, 1, 2].map((n) => ({
      id: markers[n].id,
      ships: ships.slice(n * 12, n * 12 + 12).map(({ id }, place) => ({ id, leader: place === 1 ? leaders[n] : null })),
    }));
    const sent = game.applyActions(
      opening,
      reorganizationActions(
        view,
        { squadrons: [...squadrons, { id: markers[3].id, ships: [] }], reserves: { [ships[36].id]: 'halifax' } },
        pack,
      ),
    );
    expect(asked(sent)).toBe('europe:reorganize');
    const { forces } = playUntil(game, sent, (it) => asked(it).includes('placeSquadron')).state;
    expect(forces.england.squadrons).toMatchObject([...squadrons, { ships: [] }]);
    expect(forces.england.reserve.map(({ port }) => port)).toEqual([
      'halifax',
      ...Array(ships.length - 37).fill('portsmouth'),
    ]);
  });

  it('§5.3 a plan that moves a ship is refused whole', () => {
    const state = mustering({ reserves: { halifax: 'e1' } });
    const actions = reorganizationActions(
      game.viewFor(state, 'england'),
      { squadrons: [], reserves: { e1: 'nore' } },
      pack,
    );
    expect(() => game.applyActions(state, actions)).toThrow(/e1 lies in another port/);
  });
});
