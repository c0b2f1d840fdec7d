import { describe, expect, it } from 'vitest';
import { battleLineActions } from '../../index.js';
import { game } from '../../testing/plain-counters.js';
import { fleet, offers, refused } from '../../testing/readings.js';
import { battle, en, play, rounds, times } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('battle lines', () => {
  it('§7.33 the owner orders equally damaged ships, and may send the whole line at once', () => {
    const state = play(battle('e1+1 e2+1 e3+2 e4+2 e5+1 e6', 'f1'), engage, { broadside: times(7, 1) });
    expect(offers(state, 'england', 'nextInLine', 'ship')).toEqual(['e1', 'e2', 'e5']);
    expect(refused(state, en.nextInLine({ ship: 'e4' }))).toBe('NOT_TIED');
    const actions = battleLineActions(game.viewFor(state, 'england'), ['e4', 'e5', 'e2']);
    expect(fleet(rounds(state, actions), 'england')).toEqual(['english-channel: e6 e5+1 e2+1 e1+1 e4+2 e3+2']);
  });
});

describe('the record of a battle', () => {
  it('§7.33 ships that are left unordered keep their places among their equals', () => {
    const state = play(battle('e1+1 e2+1 e3+1 e4', 'f1'), engage, { broadside: times(5, 1) });
    expect(fleet(rounds(state, [en.nextInLine({ ship: 'e3' }), en.done()]), 'england')).toEqual([
      'english-channel: e4 e3+1 e1+1 e2+1',
    ]);
  });
});
