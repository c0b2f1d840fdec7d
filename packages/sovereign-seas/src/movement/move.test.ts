import { describe, expect, it } from 'vitest';
import {
  afterMovement,
  asked,
  en,
  eu,
  events,
  fleet,
  game,
  offers,
  play,
  refused,
  reserve,
  type Staging,
  stage,
  toMove,
} from '../test-support/stage.js';

const first = { squadron: 'england-1' };
const via = (...areas: string[]) => areas.map((area) => en.move({ area }));
const idle = [['toulon', '']] as const;

describe('moving', () => {
  it('§6.1 costs 0 out of port and with the wind, 1 without a wind and 2 against it', () => {
    const out = play(toMove({ england: [['portsmouth', 'e1:E3']] }), en.sail(first));
    const left = (...areas: string[]) => play(out, via(...areas)).move?.pointsLeft;
    expect([out.move?.pointsLeft, left('north-sea'), left('bay-of-biscay'), left('western-approaches')]).toEqual([
      3, 3, 2, 1,
    ]);
  });

  it('§6.1 the allowance is the best rating, not the sum, and is a budget for the whole move', () => {
    const state = play(toMove({ england: [['portsmouth', 'e1:E2 e2:E1']] }), [en.sail(first), ...via('bay-of-biscay')]);
    expect(refused(state, en.move({ area: 'western-approaches' }))).toBe('NOT_ENOUGH_POINTS');
    expect(refused(state, en.move({ area: 'english-channel' }))).toBeNull();
    expect(refused(state, en.move({ area: 'baltic-sea' }))).toBe('NOT_ADJACENT');
    expect(refused(state, en.move({ area: 'narnia' }))).toBe('UNKNOWN_AREA');
  });

  it('§6.1 entering a port is free, and only from its own area', () => {
    const state = play(toMove({ england: [['portsmouth', 'e1:E0']], europe: idle }), [
      en.sail(first),
      ...via('north-sea'),
    ]);
    expect(refused(state, en.enterPort({ port: 'plymouth' }))).toBe('PORT_ELSEWHERE');
    expect(fleet(play(state, en.enterPort({ port: 'nore' })), 'england')).toEqual(['nore: e1:E0']);
  });

  it('§6.1 a free circuit cannot be sailed twice', () => {
    const loop = [
      'bay-of-biscay',
      'iberian-basin',
      'canaries',
      'cape-verde',
      'west-indies',
      'outer-banks',
      'north-atlantic',
      'western-approaches',
    ];
    const state = play(toMove({ england: [['plymouth', 'e1:E1']] }), [en.sail(first), ...via(...loop)]);
    expect(state.move?.pointsLeft).toBe(1);
    expect(refused(state, en.move({ area: 'bay-of-biscay' }))).toBe('BORDER_RECROSSED');
  });

  it('§3.2 the map wraps from east to west and back', () => {
    const start = toMove({ england: [['manila', 'e1:E5']], state: { ports: { manila: 'england' } } });
    const state = play(start, [en.sail(first), ...via('northwest-pacific', 'northeast-pacific', 'northwest-pacific')]);
    expect(fleet(state, 'england')).toEqual(['northwest-pacific: e1:E5']);
  });

  it('§6.4 §6.6 a squadron needs a leader, and one for every stack of sixteen', () => {
    const sails = (ships: string) => refused(toMove({ england: [['portsmouth', ships]] }), en.sail(first));
    expect(sails('e1 e2')).toBe('NO_LEADER');
    expect(sails('e1..e15 e16:E1')).toBeNull();
    expect(sails('e1:E5 e2..e17')).toBe('TOO_FEW_LEADERS');
    expect(sails('e1:E5 e2..e16 e17:E1 e18..e32')).toBeNull();
    expect(sails('e1:E5 e2:E1 e3..e18')).toBe('TOO_FEW_LEADERS');
  });

  it('§6.61 a decoy moves as if under a leader rated 2', () => {
    expect(play(toMove({ england: [['portsmouth', '']] }), en.sail(first)).move?.pointsLeft).toBe(2);
  });

  it('§6.1 §3.6 stopping with a friend combines under the better leader; passing through does not', () => {
    const state = play(
      toMove({
        england: [
          ['portsmouth', 'e1:E3'],
          ['english-channel', 'e2:E2'],
        ],
        europe: idle,
      }),
      en.sail(first),
    );
    const combined = play(state, en.stop());
    expect(fleet(combined, 'england')).toEqual(['english-channel: e1:E3 e2:E2']);
    expect(combined.forces.england.squadrons[0]?.id).toBe('england-1');
    expect(fleet(play(state, [...via('north-sea'), en.stop()]), 'england')).toHaveLength(2);
  });

  it('§6.1 between equal leaders the owner picks the squadron that stays', () => {
    const state = play(
      toMove({
        england: [
          ['portsmouth', 'e1:E2'],
          ['english-channel', 'e2:E2b'],
        ],
        europe: idle,
      }),
      en.sail(first),
    );
    expect(refused(state, en.stop())).toBe('CHOOSE_SURVIVOR');
    expect(fleet(play(state, en.stop({ keep: 'england-1' })), 'england')).toEqual(['english-channel: e1:E2 e2:E2b']);
    expect(fleet(play(state, en.stop({ keep: 'england-2' })), 'england')).toEqual(['english-channel: e2:E2b e1:E2']);
  });

  it('§6.1 §3.46 a control marker comes off when movement ends with no European squadron there', () => {
    const state = afterMovement(
      {
        england: [['west-indies', 'e1:E1']],
        europe: [['west-indies', 'f1:F1']],
        state: { control: ['bay-of-biscay', 'west-indies'], battles: ['west-indies'] },
      },
      [6, 1],
    );
    expect(state.control).toEqual(['west-indies']);
  });
});

describe('the order of moves', () => {
  const three = (port: string) =>
    [
      [port, ''],
      [port, ''],
      [port, ''],
    ] as const;
  const hop = (n: number) => [eu.sail({ squadron: `france-${n}` }), eu.enterPort({ port: 'brest' })];
  const englishHop = [en.sail(first), en.enterPort({ port: 'portsmouth' })];

  it('§4.B the sides alternate, each squadron moves once, and a pass is final', () => {
    const state = play(toMove({ england: three('portsmouth'), europe: three('brest') }), englishHop);
    expect(asked(state)).toBe('europe:orders');
    const back = play(state, hop(1));
    expect(refused(back, en.sail(first))).toBe('ALREADY_MOVED');
    expect(refused(back, en.sail({ squadron: 'france-2' }))).toBe('UNKNOWN_SQUADRON');
    const alone = play(back, [en.pass(), ...hop(2)]);
    expect([asked(alone), game.viewFor(alone, null).finished]).toEqual(['europe:orders', 'england']);
  });

  it('§4.B Europe moves two at a time once two of its nations are at war', () => {
    const state = play(toMove({ england: three('portsmouth'), europe: three('brest'), state: { year: 1762 } }), [
      ...englishHop,
      ...hop(1),
    ]);
    expect(asked(state)).toBe('europe:orders');
    expect(asked(play(state, hop(2)))).toBe('england:orders');
  });
});

describe('frigates', () => {
  const placing = (staging: Staging = {}) =>
    stage('frigates', { kind: 'frigates', side: 'england', alone: false }, { england: [['nore', '']], ...staging });
  const area = { area: 'azores' };

  it('§6.32 §3.45 are placed by turns, England first, face up and with no limit in an area', () => {
    const pair = [en.placeFrigate(area), eu.placeFrigate(area)];
    const state = play(placing(), [...pair, ...pair, ...pair, en.placeFrigate(area)]);
    expect(asked(state)).toBe('england:frigates');
    const done = play(state, en.placeFrigate(area));
    expect(asked(done)).toBe('england:orders');
    expect(game.viewFor(done, null).frigates).toEqual({
      england: Array(5).fill('azores'),
      europe: Array(3).fill('azores'),
    });
  });

  it('§6.32 a side that passes places no more', () => {
    expect(asked(play(placing(), [en.pass(), eu.placeFrigate(area)]))).toBe('europe:frigates');
  });

  it.each([
    ['seven-years-war', 1762, 5, 3],
    ['maritime-war', 1781, 6, 3],
    ['napoleonic-wars', 1794, 6, 3],
    ['napoleonic-wars', 1795, 6, 4],
    ['napoleonic-wars', 1798, 6, 4],
    ['napoleonic-wars', 1799, 7, 5],
  ])('§6.31 %s in %i has %i English and %i European', (scenario, year, england, europe) => {
    expect(game.viewFor(placing({ scenario, state: { year } }), null).frigateAllowance).toEqual({ england, europe });
  });
});

describe('ports', () => {
  const offLisbon = (more: Staging = {}, ships = 'e1:E2') =>
    play(toMove({ europe: idle, ...more, england: [['gibraltar', ships], ...(more.england ?? [])] }), en.sail(first));

  it('§6.2 §10.1.1 a squadron may enter its own ports and neutral ones, but not the enemy’s', () => {
    expect(offers(offLisbon(), 'england', 'enterPort', 'port')).toEqual(['cadiz', 'gibraltar', 'lisbon']);
    expect(refused(offLisbon({ state: { year: 1762 } }), en.enterPort({ port: 'cadiz' }))).toBe('PORT_HOSTILE');
    expect(refused(offLisbon(), en.enterPort({ port: 'atlantis' }))).toBe('UNKNOWN_PORT');
  });

  it('§6.21 a port takes as many squadrons as its rating, for each player, and decoys do not count', () => {
    const full = [
      ['lisbon', 'e2'],
      ['lisbon', 'e3'],
      ['lisbon', 'e4'],
    ] as const;
    const enter = en.enterPort({ port: 'lisbon' });
    expect(refused(offLisbon({ england: full }), enter)).toBe('PORT_FULL');
    expect(refused(offLisbon({ england: full }, ''), enter)).toBeNull();
    expect(
      refused(offLisbon({ england: [...full.slice(1), ['lisbon', '']], europe: [['lisbon', 'f1']] }), enter),
    ).toBeNull();
  });

  it('§6.22 ships that begin in a neutral port must leave, and may enter no neutral port', () => {
    const state = toMove({ england: [['lisbon', 'e1:E2']], more: { england: { beganNeutral: ['e1'] } } });
    expect(refused(state, en.pass())).toBe('MUST_LEAVE_NEUTRAL');
    const out = play(state, en.sail(first));
    expect(offers(out, 'england', 'enterPort', 'port')).toEqual(['gibraltar']);
    expect(refused(out, en.enterPort({ port: 'cadiz' }))).toBe('NEUTRAL_PORT_AGAIN');
  });

  it('§6.22 forces that stay in a port that has turned hostile are lost as if in combat', () => {
    const state = afterMovement({
      england: [['cadiz', 'e1:E2 e2']],
      reserves: { ferrol: 'e3', lisbon: 'e4' },
      state: { year: 1762 },
    });
    expect(events(state, 'shipSunk').map(({ ship }) => ship)).toEqual(['e1', 'e2', 'e3']);
    expect(state.vp.england).toBe(-3);
    expect(state.absent).toEqual([{ leader: 'E2', returns: 1764 }]);
    expect(reserve(state, 'england')).toEqual(['lisbon: e4']);
  });
});
