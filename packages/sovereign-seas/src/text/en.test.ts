import { describe, expect, it } from 'vitest';
import type { GameEvent, State } from '../rules/index.js';
import { game } from '../testing/plain-counters.js';
import { events } from '../testing/readings.js';
import { battle, en, play } from '../testing/shortcuts.js';

const told = (state: State, type: GameEvent['type']) =>
  game.describeEvent(game.viewFor(state, null), events(state, type)[0]);

describe('the log', () => {
  it('tells two ships of one name apart', () => {
    const state = game.applyAction(battle('england-formidable', 'france-formidable'), en.engage());
    expect(told(state, 'fired')).toMatch(/^Formidable of England fires on Formidable of France/);
  });

  it('§7.2 §7.6 tells a battle from a withdrawal', () => {
    const start = battle('e1', 'f1');
    expect(told(play(start, en.engage(), { broadside: [1, 5] }), 'battleEnded')).toBe(
      'Europe wins the battle in the English Channel.',
    );
    expect(told(play(start, en.withdraw({ area: 'north-sea' })), 'battleEnded')).toBe(
      'Europe keeps the English Channel without a fight, as the enemy withdraws.',
    );
  });
});
