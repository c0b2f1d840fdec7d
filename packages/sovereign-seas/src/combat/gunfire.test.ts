import { describe, expect, it } from 'vitest';
import { battleLineActions, battleLines } from '../index.js';
import {
  battle,
  en,
  eu,
  events,
  fleet,
  game,
  offers,
  pack,
  play,
  refused,
  reserve,
  rounds,
  times,
} from '../test-support/stage.js';
import type { State } from '../types.js';

const engage = en.engage();
const shots = (state: State) =>
  events(state, 'fired')
    .map(({ ship, target }) => `${ship}>${target}`)
    .join(' ');
const dice = (state: State) =>
  events(state, 'fired')
    .map(({ roll }) => roll.dice.length)
    .join('');

describe('battle lines', () => {
  it('§7.3 the figure: six pairs, and St. Albans and Lancaster double on the two leading ships', () => {
    const french = 'souverain superbe temeraire zodiaque thesee soleil-royal'
      .split(' ')
      .map((name) => `france-${name}`);
    const british = 'mars culloden burford dorsetshire norwich chatham st-albans lancaster'
      .split(' ')
      .map((name) => `england-${name}`);
    const fired = events(game.applyAction(battle(british.join(' '), french.join(' ')), engage), 'fired').slice(0, 14);
    expect(fired.map(({ ship }) => ship)).toEqual([...british, ...french]);
    expect(fired.map(({ target }) => target)).toEqual([
      ...french,
      'france-souverain',
      'france-superbe',
      ...british.slice(0, 6),
    ]);
  });

  it('§7.3 overmatch goes round again, old damage or not', () => {
    expect(shots(rounds(battle('e1 e2 e3+1 e4 e5', 'f1 f2'), [engage], times(7, 1)))).toBe(
      'e1>f1 e2>f2 e3>f1 e4>f2 e5>f1 f1>e1 f2>e2',
    );
  });

  it('§7.33 the damaged go to the rear, least first, and overmatch from the enemy’s rear', () => {
    const state = rounds(battle('e1+2 e2+1 e3..e7', 'f1..f3'), [engage], times(20, 1));
    expect(shots(state).split(' ').slice(10, 17).join(' ')).toBe('e3>f1 e4>f2 e5>f3 e6>f1 e7>f2 e2>f3 e1>f2');
  });

  it('§7.33 the owner orders equally damaged ships, and may send the whole line at once', () => {
    const state = play(battle('e1+1 e2+1 e3+2 e4+2 e5+1 e6', 'f1'), engage, times(7, 1));
    expect(offers(state, 'england', 'nextInLine', 'ship')).toEqual(['e1', 'e2', 'e5']);
    expect(refused(state, en.nextInLine({ ship: 'e4' }))).toBe('NOT_TIED');
    const actions = battleLineActions(game.viewFor(state, 'england'), ['e4', 'e5', 'e2']);
    expect(fleet(rounds(state, actions, []), 'england')).toEqual(['english-channel: e6 e5+1 e2+1 e1+1 e4+2 e3+2']);
  });
});

describe('gunfire', () => {
  it('§7.31 a ship rolls her attack value; each 6 is a die of damage, and results wait until all have fired', () => {
    const state = play(battle('eBig', 'fBig'), engage, [6, 6, 4, 2, 3, 1, 2, 3]);
    expect(dice(state)).toBe('33');
    expect(events(state, 'shipSunk').map(({ ship }) => ship)).toEqual(['fBig']);
  });

  it('§7.31 damage equal to her defense does not sink her', () => {
    expect(reserve(play(battle('e1', 'f1', {}, 'western-med'), engage, [6, 4, 1]), 'europe')).toEqual(['toulon: f1+4']);
  });

  it('§7.31 a 5 sends her to the nearest friendly port with her leader, who makes no roll', () => {
    const state = rounds(battle('e1 e2', 'f1 f2'), [engage], [1, 1, 5, 1]);
    expect([reserve(state, 'england'), fleet(state, 'england')]).toEqual([['portsmouth: e1'], ['english-channel: e2']]);
    expect(reserve(play(battle('e1:E0', 'f1'), engage, [1, 5]), 'england')).toEqual(['portsmouth: e1:E0']);
  });

  it('§7.32 each point of damage costs a die, down to one', () => {
    expect(dice(rounds(battle('eBig+1 e1', 'fBig+4 f1'), [engage], times(5, 1)))).toBe('2111');
  });

  it('§7.5 ships of two European nations each lose a die, in every round', () => {
    const start = battle('e1 e2', 'fBig s1', { state: { year: 1762 } }, 'western-med');
    const state = rounds(start, [engage], [1, 6, 6, 1, 1, 1, 1, 1, 1]);
    expect(dice(state)).toBe('1120112');
    expect(fleet(state, 'europe')).toEqual(['western-med: fBig']);
  });

  it('§7.5 a UI sees each target and the make-up of the dice before battle is given', () => {
    const lines = battleLines(game.viewFor(battle('e1:E1', 'fBig+1 s1', { state: { year: 1762 } }), 'england'), pack);
    expect(lines?.england).toMatchObject([{ target: 'fBig', dice: 2 }]);
    expect(lines?.europe.map(({ strength }) => strength.map(({ value }) => value))).toEqual([
      [3, -1, -1],
      [1, -1],
    ]);
  });
});

describe('leaders', () => {
  it('§7.4 a leader rated 2 gives a die to his own ship, and to the one ahead or the one astern', () => {
    const state = play(battle('e1 e2:E2 e3', 'f1'), engage);
    expect(offers(state, 'england', 'giveLeaderDie', 'ship')).toEqual(['e1', 'e3']);
    expect(refused(state, en.giveLeaderDie({ leader: 'E2', ship: 'e2' }))).toBe('NOT_NEAREST_SHIP');
    expect(dice(rounds(state, [en.giveLeaderDie({ leader: 'E2', ship: 'e3' })], times(6, 1)))).toBe('1221');
  });

  it('§7.4 at the end of the line his dice reach inward', () => {
    expect(dice(rounds(battle('e1:E3 e2..e4', 'f1'), [engage], times(8, 1)))).toBe('22211');
  });

  it('§7.4 a ship gets a die from one leader only, and the other die is lost', () => {
    expect(dice(rounds(battle('e1:E2 e2 e3:E3 e4 e5', 'f1'), [engage], times(10, 1)))).toBe('222211');
  });

  it.each([
    [[3, 4], [], [], 'portsmouth: e1+1:E0'],
    [[4, 4], [{ leader: 'E0', returns: 1795 }], [], 'portsmouth: e1+1'],
    [[5, 6], [{ leader: 'E0', returns: 1795 }], [], 'portsmouth: e1+1'],
    [[6, 6], [], ['E0'], 'portsmouth: e1+1'],
  ])('§7.4 in 1793 a leader whose ship is damaged rolls %j', (roll, absent, dead, ship) => {
    const state = play(battle('e1:E0', 'f1', { scenario: 'napoleonic-wars', state: { year: 1793 } }), engage, [
      1,
      6,
      1,
      ...roll,
    ]);
    expect([state.absent, state.dead, reserve(state, 'england')]).toEqual([absent, dead, [ship]]);
  });

  it('§7.4 he rolls when she sinks, and goes ashore if unhurt, but never for old damage', () => {
    expect(play(battle('e1:E0', 'f1'), engage, [1, 6, 5, 1, 1]).forces.england.ashore).toEqual(['E0']);
    expect(events(play(battle('e1+1:E0', 'f1'), engage, [1, 1]), 'leaderRolled')).toEqual([]);
  });
});

describe('disengagement', () => {
  it('§7.6 a side with no undamaged ship is disbanded, and the winner keeps even his damaged ships at sea', () => {
    const state = play(battle('e1 e2+1', 'f1 f2+1'), engage, [1, 1, 6, 1, 1]);
    expect([fleet(state, 'england'), reserve(state, 'england')]).toEqual([
      [],
      ['portsmouth: e1+1', 'portsmouth: e2+1'],
    ]);
    expect([fleet(state, 'europe'), state.control]).toEqual([['english-channel: f1 f2+1'], ['english-channel']]);
  });

  it('§7.6 when both disengage nobody wins, and the area stays uncontrolled even if Europe withdraws into it', () => {
    const second = {
      england: [['north-sea', 'e2:E0']],
      europe: [['north-sea', 'f2:F5 f3']],
      state: { battles: ['english-channel', 'north-sea'] },
    } as const;
    const drawn = play(battle('e1', 'f1', second), [engage, eu.retreat({ ship: 'f1', port: 'brest' })], [5, 5, 1, 6]);
    expect(events(drawn, 'battleEnded')[0]?.winner).toBeNull();
    expect(play(drawn, eu.withdraw({ area: 'english-channel' })).control).toEqual([]);
  });
});

describe('the record of a battle', () => {
  it('§7.3 §7.33 each round begins by showing both lines', () => {
    expect(events(rounds(battle('e1+1 e2', 'f1'), [engage], times(3, 1)), 'linesFormed')).toMatchObject([
      {
        rule: '7.3',
        round: 1,
        reveals: true,
        lines: { england: [{ id: 'e1' }, { id: 'e2' }], europe: [{ id: 'f1' }] },
      },
      { rule: '7.33', round: 2, lines: { england: [{ id: 'e2' }, { id: 'e1' }] } },
    ]);
  });

  it('§7.31 §7.6 a ship may be both damaged and disabled, and overmatching fire adds up', () => {
    const state = play(battle('eBig e1', 'f1', {}, 'western-med'), engage, [6, 5, 5, 6, 1, 2, 1]);
    expect(state.events.slice(1, 9)).toMatchObject([
      { type: 'fired', ship: 'eBig', hits: 1, disabling: 2, strength: [{ reason: 'attack', value: 3 }] },
      { type: 'fired', ship: 'e1', hits: 1, disabling: 0 },
      { type: 'damageRolled', ship: 'f1', damage: 3 },
      { type: 'fired', ship: 'f1' },
      { type: 'shipDisabled', ship: 'f1' },
      { type: 'disengaged', side: 'europe', token: 1, area: 'western-med' },
      { type: 'retreated', ship: 'f1', port: 'toulon' },
      { type: 'battleEnded', winner: 'england' },
    ]);
    expect(state.abandoned).toEqual([]);
  });

  it('§7.31 a hit without a 5 leaves her in the line', () => {
    expect(fleet(rounds(battle('e1 e2', 'f1 f2'), [engage], [6, 1, 1, 1, 1]), 'europe')).toEqual([
      'english-channel: f2 f1+1',
    ]);
  });

  it('§7.4 each leader with a die to spare is asked in turn, and so is the enemy’s', () => {
    const state = play(battle('e1 e2:E2 e3 e4 e5:E2b e6', 'f1 f2:F2 f3'), [
      engage,
      en.giveLeaderDie({ leader: 'E2', ship: 'e1' }),
    ]);
    expect(offers(state, 'england', 'giveLeaderDie', 'leader')).toEqual(['E2b', 'E2b']);
    const last = [en.giveLeaderDie({ leader: 'E2b', ship: 'e6' }), eu.giveLeaderDie({ leader: 'F2', ship: 'f3' })];
    expect(dice(rounds(state, last, times(15, 1)))).toBe('221122122');
  });

  it('§7.4 a leader with more dice than ships gives each ship one', () => {
    expect(dice(rounds(battle('e1 e2:E5', 'f1'), [engage], times(5, 1)))).toBe('221');
  });

  it('§7.33 ships that are left unordered keep their places among their equals', () => {
    const state = play(battle('e1+1 e2+1 e3+1 e4', 'f1'), engage, times(5, 1));
    expect(fleet(rounds(state, [en.nextInLine({ ship: 'e3' }), en.done()], []), 'england')).toEqual([
      'english-channel: e4 e3+1 e1+1 e2+1',
    ]);
  });
});
