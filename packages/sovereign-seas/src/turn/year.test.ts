import { autoplay } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { en, eu, events, fleet, game, nextYear, play, type Staging, yearsEnd } from '../test-support/stage.js';
import type { State } from '../types.js';

const napoleonic = { scenario: 'napoleonic-wars' };
const endYear = (staging: Staging) => game.applyActions(yearsEnd(staging), [en.done(), eu.done()]);

describe('the sequence of play', () => {
  it('§4.0 a year runs forces, frigates, movement, combat, scoring, return and repairs', () => {
    const phases: string[] = [];
    for (const { state } of autoplay(
      game,
      game.createGame({ scenario: 'seven-years-war', seed: 'order', turnLimit: 3 }),
      { players: 'computer' },
    )) {
      if (phases.at(-1) !== state.phase) phases.push(state.phase);
    }
    expect(phases.join(' ')).toContain('forces frigates movement combat scoring return repairs forces');
  });

  it.each([
    ['seven-years-war', 1756, 1762, 7],
    ['maritime-war', 1778, 1783, 6],
    ['napoleonic-wars', 1793, 1805, 13],
    ['short-campaign', 1778, 1805, 19],
    ['long-campaign', 1756, 1805, 26],
  ])('§10.1 §10.2 §10.3 §10.4 §10.5 %s runs from %i to %i, in %i turns', (scenario, first, last, turns) => {
    let end = game.createGame({ scenario, seed: 'years' });
    expect([end.year, end.control]).toEqual([first, ['bay-of-biscay', 'west-indies']]);
    for (const { state } of autoplay(game, end, { players: 'last' })) end = state;
    expect([end.year, end.turn]).toEqual([last, turns]);
  });

  it.each([
    ['seven-years-war', 'spain', 1762],
    ['maritime-war', 'spain', 1779],
    ['maritime-war', 'netherlands', 1781],
    ['napoleonic-wars', 'netherlands', 1795],
    ['napoleonic-wars', 'spain', 1796],
  ])('§10.1.1 §10.2.1 §10.3.1 in %s, %s enters in %i', (scenario, nation, year) => {
    expect(events(nextYear({ scenario, state: { year: year - 1 } }), 'nationEntered')).toMatchObject([{ nation }]);
  });

  it('§7.4 a leader injured in 1793 is away in 1794, and back in play in 1795', () => {
    const back = (year: number) =>
      nextYear({ ...napoleonic, state: { year: year - 1, absent: [{ leader: 'E3', returns: 1795 }] } }).forces.england
        .ashore;
    expect([back(1794), back(1795)]).toEqual([[], ['E3']]);
  });

  it('§3.48 France flies the royal flag in the first two wars and the tricolour in the third', () => {
    const flags = ['seven-years-war', 'maritime-war', 'napoleonic-wars'].map(
      (scenario) => game.viewFor(game.createGame({ scenario, seed: 's' }), null).navies[1]?.flag,
    );
    expect(flags).toEqual(['royal-france', 'royal-france', 'revolutionary-france']);
  });

  it.each(['maritime-war', 'napoleonic-wars'])(
    '§10.2.3 §10.3.5 Louisburg and Pondicherry start %s destroyed',
    (scenario) => {
      expect(game.createGame({ scenario, seed: 's' }).ports).toMatchObject({
        louisburg: 'destroyed',
        pondicherry: 'destroyed',
      });
    },
  );

  it('§10.3.4 New Orleans starts Spanish, and is neutral from 1803 whoever holds it', () => {
    expect(game.createGame({ ...napoleonic, seed: 's' }).ports['new-orleans']).toBe('spain');
    const owner = (year: number) =>
      nextYear({ ...napoleonic, state: { year: year - 1, peaceYear: 1799, ports: { 'new-orleans': 'england' } } })
        .ports['new-orleans'];
    expect([owner(1802), owner(1803)]).toEqual(['england', 'neutral']);
  });

  it('§10.4 §10.5 between wars the points and the dead carry over, and all else is set up afresh', () => {
    const before = {
      year: 1762,
      vp: { england: 7, europe: 30 },
      dead: ['england-rodney'],
      lost: ['england-namur'],
      absent: [{ leader: 'england-keppel', returns: 1764 }],
      ports: { martinique: 'england' },
    } as const;
    const state = endYear({ scenario: 'long-campaign', state: before });
    expect(state).toMatchObject({
      year: 1778,
      vp: before.vp,
      dead: before.dead,
      lost: [],
      absent: [],
      active: ['england', 'france'],
      ports: { martinique: 'france' },
    });
    expect(JSON.stringify(state.forces)).not.toMatch(/"e40"|rodney/);
  });
});

describe('the Peace of Amiens', () => {
  it.each([
    [1799, 3],
    [1800, 4],
    [1801, 5],
  ])('§10.3.2 comes in %i on %i or less, and clears the control markers', (year, face) => {
    const after = (roll: number) =>
      nextYear({ ...napoleonic, state: { year: year - 1, control: ['west-indies'] } }, [roll]);
    expect([after(face), after(face + 1)]).toMatchObject([{ peaceYear: year, control: [] }, { peaceYear: null }]);
  });

  it('§10.3.2 is certain in 1802, and is not rolled for before 1799 or after it has come', () => {
    expect(nextYear({ ...napoleonic, state: { year: 1801 } }, [6]).peaceYear).toBe(1802);
    expect(nextYear({ ...napoleonic, state: { year: 1797 } }).peaceYear).toBeNull();
    expect(nextYear({ ...napoleonic, state: { year: 1799, peaceYear: 1799 } }).peaceYear).toBe(1799);
  });

  it('§10.3.2 as it ends Minorca goes to Spain, and the English leave unharmed', () => {
    const state = nextYear({
      ...napoleonic,
      england: [['minorca', 'e1']],
      state: { year: 1800, peaceYear: 1800, ports: { minorca: 'england' } },
    });
    const after = play(state, en.returnSquadron({ squadron: 'england-1', port: 'gibraltar' }));
    expect([after.ports.minorca, fleet(after, 'england'), after.year]).toEqual(['spain', ['gibraltar: e1'], 1801]);
  });
});

describe('optional rules of the year', () => {
  const frenchPool = (state: State) => game.viewFor(state, null).navies[1]?.leaderPool ?? 0;

  it('§11.C a die of French leaders leaves the pool in 1793, 1794 and 1795, and one returns each year after', () => {
    const revolution = { ...napoleonic, options: { revolution: true } };
    expect(events(game.createGame({ ...revolution, seed: 's' }), 'leadersPurged')).toHaveLength(1);
    const purged = nextYear({ ...revolution, state: { year: 1794 } }, [
      2,
      { draw: 'france-bruix' },
      { draw: 'france-linois' },
    ]);
    expect(frenchPool(purged)).toBe(frenchPool(nextYear({ ...napoleonic, state: { year: 1794 } })) - 2);
    expect(
      nextYear({ ...revolution, state: { year: 1795, purged: purged.purged } }, [{ draw: 'france-linois' }]).purged,
    ).toEqual(['france-bruix']);
  });

  it('§11.I the alliance forms on a 6, once in a war, and in the third war not before 1800', () => {
    const formed = (state: Partial<State>, rolls: number[], scenario = 'seven-years-war') =>
      nextYear({ scenario, options: { northernAlliances: true }, state }, rolls).allianceYear;
    expect([formed({}, [5]), formed({}, [6]), formed({ allianceYear: 1756 }, [])]).toEqual([null, 1758, 1756]);
    expect([formed({ year: 1798 }, [6], 'napoleonic-wars'), formed({ year: 1799 }, [6, 6], 'napoleonic-wars')]).toEqual(
      [null, 1800],
    );
  });

  it('§11.I §10.3.2 it is rolled for in the year of peace as in any other', () => {
    const staging = { ...napoleonic, options: { northernAlliances: true }, state: { year: 1799 } };
    expect(nextYear(staging, [1, 6])).toMatchObject({ peaceYear: 1800, allianceYear: 1800 });
  });

  it('§11.C a war of one’s own that starts in 1797 has had three purges, and two leaders back', () => {
    const wars = [{ ...game.defaultPack.wars[2], firstYear: 1797 }];
    const start = game.createGame({
      scenario: { id: 'late', title: 'Late', wars },
      seed: 's',
      options: { revolution: true },
    });
    expect([events(start, 'leadersPurged').length, events(start, 'leaderRestored').length]).toEqual([3, 2]);
  });

  it('§11.K Spain fights from 1756, and all through the long campaign, but in no game that starts later', () => {
    const options = { spanishEarlyEntry: true };
    expect(game.createGame({ scenario: 'seven-years-war', seed: 's', options }).active).toContain('spain');
    expect(endYear({ scenario: 'long-campaign', options, state: { year: 1762 } }).active).toContain('spain');
    expect(game.createGame({ scenario: 'maritime-war', seed: 's', options }).active).not.toContain('spain');
  });
});

describe('bids and handicaps', () => {
  const start = (more = {}) =>
    game.createGame({ scenario: 'seven-years-war', seed: 's', options: { bidding: true, ...more } });
  const bids = (first: number, second: number) => [
    en.bid({ side: 'england', points: first }),
    eu.bid({ side: 'england', points: second }),
  ];

  it('§11.E the higher bidder takes a side, and the other starts with that bid', () => {
    const state = game.applyActions(start(), [...bids(4, 9), eu.chooseSide({ side: 'england' })]);
    expect([state.seats, state.vp]).toEqual([
      { england: 'europe', europe: 'england' },
      { england: 0, europe: 9 },
    ]);
    expect(game.viewFor(state, 'europe')).toMatchObject({ side: 'england', forces: { europe: null } });
    expect(game.concede(state, 'europe').outcome).toMatchObject({
      winner: 'england',
      scores: { england: 9, europe: 0 },
    });
  });

  it('§11.E a tie goes to a coin, and earns no points; nor do bids for different sides', () => {
    const tossed = play(start(), bids(5, 5), [{ draw: 'europe' }]);
    expect(game.applyAction(tossed, eu.chooseSide({ side: 'europe' })).vp).toEqual({ england: 0, europe: 0 });
    const agreed = game.applyActions(start(), [
      en.bid({ side: 'europe', points: 8 }),
      eu.bid({ side: 'england', points: 1 }),
    ]);
    expect([agreed.seats.europe, agreed.vp]).toEqual(['england', { england: 0, europe: 0 }]);
  });

  it('§11.F a handicap goes to a player, or to a side', () => {
    const swap = [en.bid({ side: 'europe', points: 0 }), eu.bid({ side: 'england', points: 0 })];
    const points = (follows: string) =>
      game.applyActions(start({ handicap: { player: 'europe', points: 15, follows } }), swap).vp;
    expect([points('seat'), points('side')]).toEqual([
      { england: 15, europe: 0 },
      { england: 0, europe: 15 },
    ]);
  });
});
