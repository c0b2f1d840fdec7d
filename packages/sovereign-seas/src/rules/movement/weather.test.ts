import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, events, fleet } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

const sail = en.sail({ squadron: 'england-1' });

describe('weather', () => {
  const start = (ships: string) =>
    toMove({ options: { weather: true }, england: [['portsmouth', ships]], europe: [['toulon', '']] });

  it('§11.B 5 or more with the senior leader sails, and 3 or 4 loses the move', () => {
    expect(asked(play(start('e1:E2'), sail, { weather: [3] }))).toBe('england:move');
    for (const face of [1, 2]) {
      const state = play(start('e1:E2'), sail, { weather: [face] });
      expect([fleet(state, 'england'), asked(state), state.forces.england.squadrons[0]?.moved]).toEqual([
        ['portsmouth: e1:E2'],
        'europe:orders',
        true,
      ]);
    }
  });

  it('§11.B on 1 or 2 each ship takes her roll in damage, unless it is 5 or 6', () => {
    const state = play(start('e1:E1 e2 e3 e4+1'), sail, { weather: [1], storm: [1, 4, 5, 4] });
    expect(fleet(state, 'england')).toEqual(['portsmouth: e1+1:E1 e2+4 e3']);
    expect(state.losses).toEqual([{ ship: 'e4', captured: false }]);
  });
});

describe('what the opponent sees of sea time and weather', () => {
  const seen = (state, type) => events(game.viewFor(state, 'europe'), type);
  const start = (options, ships = 'e1:E1 e2') =>
    toMove({ options, england: [['plymouth', ships]], europe: [['toulon', '']] });

  it('§11.B the total and the weather, but no ship’s damage', () => {
    const storm = play(start({ weather: true }), sail, { weather: [1], storm: [2, 6] });
    expect(seen(storm, 'weatherRolled')).toMatchObject([
      { port: 'plymouth', weather: 'storm', roll: { modifiers: [{ reason: 'undisclosed', value: 1 }] } },
    ]);
    expect(seen(storm, 'stormRolled')).toEqual([]);
    expect(events(storm, 'stormRolled')).toMatchObject([
      { ship: 'e1', damage: 2 },
      { ship: 'e2', damage: 0 },
    ]);
    expect(seen(play(start({ weather: true }), sail, { weather: [2] }), 'weatherRolled')).toMatchObject([
      { weather: 'foul' },
    ]);
  });
});
