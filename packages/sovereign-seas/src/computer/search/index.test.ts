import { searchAction } from '@age-of-sail/core';
import { playUntil } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { engine } from '../../game.js';
import { positions } from '../../testing/index.js';
import { game } from '../../testing/plain-counters.js';
import { battle, toMove } from '../../testing/shortcuts.js';

describe('the search', () => {
  it('makes a legal choice in any position, and the same in a twin', () => {
    const property = fc.property(positions(), ({ state }) => {
      const player = engine.pendingDecisions(state)[0]?.player;
      if (!state.players.includes(player)) return;
      const choose = (it) => searchAction(engine, it, player, { seed: 1, playouts: 24 });
      expect(engine.checkAction(state, choose(state))).toBeNull();
      expect(choose(engine.resample(state, player, 'twin'))).toEqual(choose(state));
    });
    fc.assert(property, { seed: 19, numRuns: 30 });
  });

  it('forms the same squadrons whether or not it has thought of another game in between', () => {
    const [start, other] = ['a', 'b'].map((seed) => engine.createGame({ scenario: 'seven-years-war', seed }));
    const choose = (state, seed) => searchAction(engine, state, 'europe', { seed, playouts: 14 });
    const state = playUntil(engine, start, ({ picks }) => picks?.europe.length > 16, { players: 'computer' }).state;
    const first = choose(state, 1);
    choose(other, 1);
    expect(choose(state, 2)).toEqual(first);
  });

  it('§8.5 stays in port to keep a draw in the last year', () => {
    const sketch = {
      year: 1762,
      options: { openPlay: true },
      score: { england: 24 },
      england: [['plymouth', 'e1:E4 e2..e16 e17:E3 e18..e32']],
      europe: [['brest', 'f1:F1 f2..f4']],
    };
    expect(searchAction(game, toMove(sketch, 'europe'), 'europe', { seed: 1 }).type).toBe('pass');
  });

  it('§7.2 gives a battle that it should win, and declines one that it should lose', () => {
    const choice = (state) => searchAction(game, state, 'england', { seed: 1, playouts: 16 }).type;
    expect(choice(battle('e1:E3 e2..e8', 'f1 f2'))).toBe('engage');
    expect(choice(battle('e1:E1 e2', 'f1:F3 f2..f16', {}, 'azores'))).toMatch(/^withdraw/);
  });
});
