import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { watch } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

describe('fog of war', () => {
  it('§3.3 the opponent sees only the flags of ships in reserve, and no name of a ship, leader or squadron', () => {
    const view = game.viewFor(toMove({ england: [['nore', 'e1:E2']], reserves: { halifax: 'e2 e3' } }), 'europe');
    expect(view.reserves).toEqual([{ port: 'halifax', nation: 'england', ships: 2 }]);
    expect(JSON.stringify(view)).not.toMatch(/"(e\d|E2|england-1)"/);
  });

  it('§11.G open play shows all forces, but a search pick stays sealed', () => {
    const state = play(
      toMove({ options: { openPlay: true }, england: [['nore', 'e1:E2']], europe: [['north-sea', 'f1']] }),
      en.sail({ squadron: 'england-1' }),
    );
    expect(game.viewFor(state, 'europe').forces.england).toEqual(state.forces.england);
    expect(watch(state, [en.search({ choice: 'fight' })])).toEqual(watch(state, [en.search({ choice: 'avoid' })]));
  });
});
