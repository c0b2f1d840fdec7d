import { resumeMatch } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { game } from './testing/plain-counters.js';
import { afterMovement, battle, en, eu, play, sketched, toMove } from './testing/shortcuts.js';

const mayUndo = (state, action) => resumeMatch(game, state).play(action).canUndo(action.player);

describe('undo', () => {
  it('§6.1 is open after a plain move', () => {
    const out = play(toMove({ england: [['nore', 'e1:E2']] }), en.sail({ squadron: 'england-1' }));
    expect(mayUndo(out, en.move({ area: 'baltic-sea' }))).toBe(true);
  });

  it('§3.7 is barred once a placement has shown whether the enemy has another marker', () => {
    const state = sketched({ at: 'placeSquadron', england: [[null, '']], europe: [[null, '']] });
    expect(mayUndo(state, eu.placeSquadron({ squadron: 'france-1', port: 'brest' }))).toBe(false);
  });

  it('§8.4 is barred once the score has shown that a guard has two ships', () => {
    const state = afterMovement({
      england: [['arabian-sea', 'e1 e2']],
      europe: [['outer-banks', 'f1']],
      frigates: { england: [], europe: ['arabian-sea'] },
    });
    expect(mayUndo(state, eu.done())).toBe(false);
  });

  it('§4.C is barred once the next retreat has shown which areas the enemy controls', () => {
    const state = play(battle('e1+1 e2+1', 'f1', { europe: [['west-indies', '']] }, 'outer-banks'), en.engage(), {
      broadside: [1, 1, 1],
    });
    expect(mayUndo(state, en.retreat({ ship: 'e1', port: 'boston' }))).toBe(false);
  });
});

describe('manual dice', () => {
  it('§11.B a storm asks for as many results whichever squadron it strikes', () => {
    const asks = (first: string, second: string) => {
      const start = toMove({
        options: { weather: true },
        dice: 'manual',
        england: [
          ['nore', first],
          ['bombay', second],
        ],
      });
      let state = game.applyAction(start, en.sail({ squadron: 'england-1' }));
      let count = 0;
      for (; game.legalActions(state, 'chance').length > 0; count++)
        state = game.applyAction(state, game.legalActions(state, 'chance')[0]);
      return count;
    };
    expect([asks('e1:E1', 'e2:E0 e3 e4'), asks('e2:E0 e3 e4', 'e1:E1')]).toEqual([1 + 4, 1 + 4]);
  });
});
