// What the opponent sees of markers as they sail, meet and combine.
import { describe, expect, it } from 'vitest';
import {
  asked,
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
  type Staging,
  toMove,
} from '../test-support/stage.js';
import type { State } from '../types.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const seen = (state: State) => game.viewFor(state, 'europe');
const tokens = (state: State) => state.forces.england.squadrons.map(({ token }) => token);

describe('a marker under way', () => {
  it('§6.1 its route, each cost and its end are public', () => {
    const start = toMove({ england: [['portsmouth', 'e1:E3']], europe: idle });
    const marker = { side: 'england', token: 1 };
    expect(seen(play(start, [sail(), en.move({ area: 'western-approaches' }), en.stop()])).events).toMatchObject([
      { type: 'sailed', ...marker, port: 'portsmouth', area: 'english-channel' },
      { type: 'moved', ...marker, from: 'english-channel', area: 'western-approaches', cost: 2 },
      { type: 'stopped', ...marker, area: 'western-approaches' },
    ]);
    expect(events(play(start, [sail(), en.enterPort({ port: 'portsmouth' })]), 'enteredPort')).toMatchObject([
      { ...marker, rule: '6.1', port: 'portsmouth' },
    ]);
  });

  it('§3.42 it takes the lowest number of those that wait in its port', () => {
    const england = [
      ['bombay', ''],
      ['nore', '', { moved: true }],
      ['nore', ''],
      ['nore', ''],
      ['nore', 'e1:E2'],
    ] as const;
    expect(tokens(play(toMove({ england }), sail(5)))).toEqual([1, 2, 5, 4, 3]);
    expect(tokens(play(toMove({ england }), sail(3)))).toEqual([1, 2, 3, 4, 5]);
  });

  it('§4.B §6.1 it may cross one border as often as it can pay', () => {
    const route = ['bay-of-biscay', 'english-channel', 'bay-of-biscay'].map((area) => en.move({ area }));
    expect(play(toMove({ england: [['portsmouth', 'e1:E3']] }), [sail(), ...route]).move?.pointsLeft).toBe(0);
  });

  it('§4.B it may run downwind again once it has paid to beat back', () => {
    const route = ['north-sea', 'english-channel', 'north-sea'].map((area) => en.move({ area }));
    expect(play(toMove({ england: [['portsmouth', 'e1:E2']] }), [sail(), ...route]).move?.pointsLeft).toBe(0);
  });

  it('§4.B a pass is public, and a side with no marker left to move is not asked', () => {
    const state = play(
      toMove({
        england: [['nore', '']],
        europe: [
          ['brest', ''],
          ['brest', ''],
        ],
      }),
      en.pass(),
    );
    expect(seen(state).events).toMatchObject([{ type: 'passed', side: 'england' }]);
    const out = play(
      toMove({
        england: [
          ['nore', ''],
          ['nore', ''],
        ],
      }),
      [sail(), en.stop()],
    );
    expect([asked(out), seen(out).finished]).toEqual(['england:orders', 'europe']);
  });

  it('§6.22 only a squadron that could sail keeps its side from passing', () => {
    const passes = (ships: string) =>
      refused(
        toMove({
          england: [
            ['nore', 'e2:E1'],
            ['lisbon', ships],
          ],
        }),
        en.pass(),
      );
    expect([passes('e1:E2'), passes('e1')]).toEqual(['MUST_LEAVE_NEUTRAL', null]);
  });

  it('§6.22 one ship that began in a neutral port bars her whole squadron from them, and no other', () => {
    const enters = (beganNeutral: string[]) =>
      refused(
        play(toMove({ england: [['gibraltar', 'e1:E2 e2']], more: { england: { beganNeutral } } }), sail()),
        en.enterPort({ port: 'lisbon' }),
      );
    expect([enters(['e2']), enters(['e3'])]).toEqual(['NEUTRAL_PORT_AGAIN', null]);
  });
});

describe('combining', () => {
  const meet = (arriving: string, friend: string, more = {}) =>
    play(
      toMove({
        england: [
          ['nore', arriving],
          ['north-sea', friend, more],
        ],
        europe: idle,
      }),
      sail(),
    );

  it('§6.1 the marker that was there keeps its number', () => {
    const state = play(meet('e1:E3', 'e2:E1', { voyages: 2 }), en.stop());
    expect(state.forces.england.squadrons).toMatchObject([{ id: 'england-1', token: 2, voyages: 2 }]);
    expect(events(state, 'combined')).toMatchObject([{ side: 'england', token: 1, into: 2, area: 'north-sea' }]);
  });

  it('§6.1 §11.A1 an On Station marker leaves play with the squadron that is absorbed', () => {
    const keepsStation = (arriving: string, friend: string) =>
      play(meet(arriving, friend, { onStation: true }), en.stop()).forces.england.squadrons[0]?.onStation;
    expect([keepsStation('e1:E3', ''), keepsStation('e1:E3', 'e2:E1'), keepsStation('e1:E1', 'e2:E3')]).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('§6.1 §11.A1 the owner picks the squadron that stays when wear has made the leaders equal', () => {
    const start = toMove({
      options: { onStation: true },
      england: [
        ['nore', 'e1+4:E3 e2:E2'],
        ['north-sea', 'e3:E2b'],
      ],
      europe: idle,
    });
    const worn = play(start, [sail(), en.stop(), en.goOnStation(), en.assignWear({ ship: 'e1' })], [1]);
    expect(asked(worn)).toBe('england:combine');
    expect([1, 2].map((n) => fleet(play(worn, en.combineUnder({ squadron: `england-${n}` })), 'england'))).toEqual([
      ['north-sea: e2:E2 e3:E2b'],
      ['north-sea: e3:E2b e2:E2'],
    ]);
  });

  it('§6.1 §6.61 a squadron with ships outlasts a decoy, whatever its leader', () => {
    const survivor = (a: string, b: string) => play(meet(a, b), en.stop()).forces.england.squadrons.map(({ id }) => id);
    expect([survivor('e1:E0', ''), survivor('', 'e1:E1'), survivor('', 'e1')]).toEqual([
      ['england-1'],
      ['england-2'],
      ['england-2'],
    ]);
  });

  it('§6.5 the owner picks the senior of equal leaders when he joins a battle, too', () => {
    const state = play(
      toMove({
        england: [
          ['nore', 'e1:E2'],
          ['north-sea', 'e2:E2b'],
        ],
        europe: [['north-sea', 'f1'], ...idle],
        state: { battles: ['north-sea'] },
      }),
      sail(),
    );
    expect(refused(state, en.joinBattle())).toBe('CHOOSE_SURVIVOR');
    const joined = play(state, en.joinBattle({ keep: 'england-1' }), [3]);
    expect(fleet(joined, 'england')).toEqual(['north-sea: e1:E2 e2:E2b']);
    expect(events(seen(joined), 'joinRolled')).toMatchObject([
      {
        side: 'england',
        token: 1,
        area: 'north-sea',
        joined: true,
        roll: { modifiers: [{ reason: 'undisclosed', value: 4 }] },
      },
    ]);
  });
});

describe('beyond the allowance', () => {
  const inTheGulf = ({ england = [], ...more }: Staging) =>
    play(toMove({ europe: idle, ...more, england: [['st-helena', 'e1:E1'], ...england] }), [
      sail(),
      en.move({ area: 'gulf-of-guinea' }),
    ]);

  it('§6.5 a squadron that will not combine with a friend may run for port; alone, it must stay', () => {
    expect(game.legalActions(inTheGulf({}), 'england')).toEqual([en.stop()]);
    const state = inTheGulf({ england: [['gulf-of-guinea', 'e2:E2']] });
    expect(game.legalActions(state, 'england')).toEqual([en.runForPort({ port: 'st-helena' }), en.stop()]);
    expect(events(play(state, en.runForPort({ port: 'st-helena' })), 'enteredPort')[0]?.rule).toBe('6.5');
  });

  it('§6.5 §6.21 it passes over a port that is full', () => {
    const state = inTheGulf({
      england: [
        ['gulf-of-guinea', 'e2:E2'],
        ['st-helena', 'e3'],
      ],
    });
    // Rio and Antigua are each 2 points and two areas away.
    expect(offers(state, 'england', 'runForPort', 'port')).toEqual(['antigua', 'rio-de-janeiro']);
  });

  it('§6.5 §6.21 with no port open anywhere it disbands into the nearest friendly one', () => {
    const owners = Object.fromEntries(
      pack.ports.list.filter(({ id }) => id !== 'st-helena').map(({ id }) => [id, 'france' as const]),
    );
    const state = inTheGulf({
      england: [
        ['gulf-of-guinea', 'e2:E2'],
        ['st-helena', 'e3'],
      ],
      state: {
        war: { ...pack.wars[0], navies: { ...pack.wars[0].navies, spain: pack.wars[0].navies.netherlands }, owners },
        ports: owners,
      },
    });
    const after = play(state, en.runForPort({ port: 'st-helena' }));
    expect([events(after, 'disbanded').length, reserve(after, 'england')]).toEqual([1, ['st-helena: e1:E1']]);
  });

  it('§11.O Russians may not enter the Channel, which is not among their seven areas', () => {
    const start = toMove({ scenario: 'napoleonic-wars', options: { russians: true }, england: [['nore', 'r1:R3']] });
    expect(refused(play(start, sail()), en.move({ area: 'english-channel' }))).toBe('RUSSIANS_CONFINED');
  });

  it('§6.5 §11.O with Russians aboard it runs for a port in Europe', () => {
    const state = play(
      toMove({
        scenario: 'napoleonic-wars',
        options: { russians: true },
        england: [
          ['constantinople', 'r1:R1'],
          ['eastern-med', 'e2:E2'],
        ],
        more: { england: { beganNeutral: ['r1'] } },
      }),
      sail(),
    );
    expect(offers(state, 'england', 'runForPort', 'port')).toEqual(['gibraltar']);
  });
});

describe('what a search shows', () => {
  const meeting = (english: string, french: string) =>
    play(toMove({ england: [['nore', english]], europe: [['north-sea', french], ...idle] }), sail());
  const picks = (england: 'fight' | 'avoid', europe: 'fight' | 'avoid') => [
    en.search({ choice: england }),
    eu.search({ choice: europe }),
  ];

  it('§6.5 both picks, both totals and the result, but only one’s own leader and ships', () => {
    const state = play(meeting('e1:E3 e2', 'f1:F1'), picks('fight', 'avoid'), [6, 1, 1, 1]);
    expect(seen(state).events).toMatchObject([
      { type: 'searchChosen', area: 'north-sea', choices: { england: 'fight', europe: 'avoid' }, reveals: true },
      { type: 'searchRolled', side: 'england', roll: { total: 11, modifiers: [{ reason: 'undisclosed', value: 5 }] } },
      { type: 'searchRolled', side: 'europe', roll: { total: 5, modifiers: [{ value: 1 }, { value: 1 }] } },
      { type: 'searchEnded', area: 'north-sea', result: 'fight' },
    ]);
  });

  it('§6.61 of two decoys, each is removed if the other picks Fight', () => {
    const removed = (...both: Parameters<typeof picks>) =>
      events(play(meeting('', ''), picks(...both)), 'decoyRevealed').map(({ side }) => side);
    expect([removed('fight', 'fight'), removed('fight', 'avoid'), removed('avoid', 'avoid')]).toEqual([
      ['england', 'europe'],
      ['europe'],
      [],
    ]);
  });
});
