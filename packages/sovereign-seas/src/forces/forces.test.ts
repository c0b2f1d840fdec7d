import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import {
  asked,
  battle,
  en,
  eu,
  events,
  fleet,
  game,
  nextYear,
  offers,
  pack,
  play,
  refused,
  reserve,
  type Staging,
  stage,
  toMove,
} from '../test-support/stage.js';
import type { State } from '../types.js';

const demobilizing = (staging: Staging) =>
  stage('forces', { kind: 'demobilize' }, { reserves: { portsmouth: 'e40', brest: 'f40' }, ...staging });
const draw = (state: State) => game.applyActions(state, [en.done(), eu.done()]);
const navy = (state: State, nation: string) => game.viewFor(state, null).navies.find((it) => it.nation === nation);
const drawnBy = (state: State, nation: string) => events(state, 'forcesDrawn').find((event) => event.nation === nation);
const rolled = (state: State, nation: string) => drawnBy(state, nation)?.roll.dice.reduce((a, b) => a + b, 0) ?? 0;

describe('demobilization', () => {
  it('§5.0 each nation must come down to its base in ships and in leaders, and may go lower', () => {
    const state = demobilizing({
      reserves: { portsmouth: 'e1..e16' },
      more: { england: { ashore: ['E1', 'E2', 'E3', 'E4', 'E5'] } },
    });
    const [ship, leader] = [en.demobilizeShip({ ship: 'e1' }), en.demobilizeLeader({ leader: 'E1' })];
    expect(
      [[], [ship], [leader], [ship, leader]].map((picks) => refused(game.applyActions(state, picks), en.done())),
    ).toEqual(['ABOVE_BASE', 'ABOVE_BASE', 'ABOVE_BASE', null]);
    const atBase = play(state, [ship, leader]);
    expect(
      [en.demobilizeShip({ ship: 'e2' }), ship, en.demobilizeLeader({ leader: 'F1' })].map((it) => refused(atBase, it)),
    ).toEqual([null, 'ALREADY_CHOSEN', 'UNKNOWN_LEADER']);
  });

  it('§5.0 a ship in an ally’s squadron counts for her own nation', () => {
    expect(refused(demobilizing({ europe: [['brest', 'f1 s1..s6']], state: { year: 1762 } }), eu.done())).toBe(
      'ABOVE_BASE',
    );
  });

  it('§5.0 the leader of a demobilized ship stays in play', () => {
    const state = game.applyActions(demobilizing({ england: [['nore', 'e1:E3']] }), [
      en.demobilizeShip({ ship: 'e1' }),
      en.done(),
      eu.done(),
    ]);
    expect(state.forces.england.ashore).toContain('E3');
  });
});

describe('drawing', () => {
  it('§4.A §5.0 §5.1 §5.2 after demobilizing, a short base is made good and new forces are added', () => {
    const state = draw(
      demobilizing({ reserves: { portsmouth: 'e1..e10', brest: 'f1' }, more: { england: { ashore: ['E1'] } } }),
    );
    expect(drawnBy(state, 'england')).toMatchObject({ ships: 5 + 15 + rolled(state, 'england'), leaders: 3 + 5 });
    expect(asked(state)).toBe('england:reorganize europe:reorganize');
  });

  it('§3.41 only counters marked for the war are drawn', () => {
    const { forces } = game.createGame({ scenario: 'maritime-war', seed: 'marks' });
    const wars = [...forces.england.reserve, ...forces.europe.reserve].map(
      ({ id }) => pack.ships.list.find((ship) => ship.id === id)?.wars,
    );
    expect(wars.length).toBeGreaterThan(50);
    for (const marks of wars) expect(marks).toContain(2);
  });

  it('§10.0 what a pool cannot supply is lost, and a neutral gathers nothing', () => {
    const lost = pack.ships.list
      .filter(({ nation, wars }) => nation === 'france' && wars.includes(1))
      .map(({ id }) => id)
      .slice(3);
    const state = draw(demobilizing({ state: { lost } }));
    expect([drawnBy(state, 'france')?.ships, drawnBy(state, 'spain')]).toEqual([3, undefined]);
  });

  it('§10.1.2 France rolls two dice for new ships with Louisburg, and one without', () => {
    expect(drawnBy(draw(demobilizing({})), 'france')?.roll.dice).toHaveLength(2);
    expect(
      drawnBy(draw(demobilizing({ state: { ports: { louisburg: 'destroyed' } } })), 'france')?.roll.dice,
    ).toHaveLength(1);
  });

  it.each([
    ['seven-years-war', 1762, { england: [30, 1, 9], france: [20, 2, 7], spain: [10, 1, 3] }],
    ['maritime-war', 1781, { england: [35, 2, 9], france: [20, 1, 8], spain: [25, 1, 5], netherlands: [5, 1, 2] }],
    ['napoleonic-wars', 1796, { england: [35, 3, 10], france: [35, 1, 8], spain: [25, 1, 6], netherlands: [5, 1, 3] }],
  ])('§10.1 §10.2 §10.3 the forces of %s, as ships, dice and leaders', (scenario, year, expected) => {
    const state = draw(demobilizing({ scenario, state: { year } }));
    const found = state.active.map((nation) => [
      nation,
      [
        (navy(state, nation)?.ships ?? 0) - rolled(state, nation),
        drawnBy(state, nation)?.roll.dice.length,
        navy(state, nation)?.leaders,
      ],
    ]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  it('§10.2 §10.3 leaders of the war before join the pools: two each in 1778, and up to four in 1793', () => {
    const veterans = (scenario: string) =>
      game.createGame({ scenario, seed: 'old' }).veterans.map((id) => pack.leaders.list.find((it) => it.id === id));
    expect(veterans('maritime-war')).toMatchObject(
      ['england', 'england', 'france', 'france'].map((nation) => ({ nation, wars: [1] })),
    );
    expect(
      veterans('napoleonic-wars')
        .map((it) => it?.nation[0])
        .join(''),
    ).toBe('eeeeffffssssnnn');
  });
});

describe('prizes', () => {
  const owed = (ship: string) =>
    draw(demobilizing({ options: { boarding: true }, state: { prizes: [{ ship, nation: 'england' }] } }));

  it('§11.L the captor adds the closest unused ship, from outside the war first and of the same guns if he can', () => {
    expect(offers(owed('fSmall'), 'england', 'commissionPrize', 'ship')).toEqual(['eSmall']);
    const ships = offers(owed('fBig'), 'england', 'commissionPrize', 'ship');
    expect(ships).toEqual(['eBig']);
    expect(refused(owed('fBig'), en.commissionPrize({ ship: 'e1' }))).toBe('NOT_CLOSEST_MATCH');
  });

  it('§11.L she serves for that year only', () => {
    const { state } = playUntil(
      game,
      play(owed('fSmall'), en.commissionPrize({ ship: 'eSmall' })),
      ({ phase }) => phase === 'frigates',
    );
    expect(JSON.stringify([fleet(state, 'england'), reserve(state, 'england')])).toContain('eSmall');
    expect(
      reserve(nextYear({ reserves: { nore: 'e1 eSmall' }, more: { england: { extras: ['eSmall'] } } }), 'england'),
    ).toEqual(['nore: e1']);
  });
});

describe('the Russians', () => {
  const russians = { scenario: 'napoleonic-wars', options: { russians: true } };

  it('§11.O from 1795 England draws 6 and a die of their ships, and 2 leaders', () => {
    expect(drawnBy(draw(demobilizing({ ...russians, state: { year: 1794 } })), 'russia')).toBeUndefined();
    const state = draw(demobilizing({ ...russians, state: { year: 1795 } }));
    expect(drawnBy(state, 'russia')).toMatchObject({
      ships: 6 + rolled(state, 'russia'),
      leaders: 2,
      roll: { dice: [expect.any(Number)] },
    });
    expect(
      drawnBy(draw(demobilizing({ ...russians, state: { year: 1799, russiansGone: true } })), 'russia'),
    ).toBeUndefined();
  });

  it('§11.O they are all pooled again each year', () => {
    expect(
      fleet(nextYear({ ...russians, england: [['nore', 'r1:E1 e1:R2']], state: { year: 1795 } }), 'england'),
    ).toEqual(['nore: e1']);
  });

  it.each([
    [1798, 3],
    [1799, 4],
    [1800, 5],
  ])('§11.O in %i they leave on %i or less', (year, face) => {
    const gone = (roll: number) =>
      nextYear({ ...russians, state: { year: year - 1, peaceYear: 1794 } }, [roll]).russiansGone;
    expect([gone(face), gone(face + 1)]).toEqual([true, false]);
  });

  it('§11.O in 1801 they leave without a roll', () => {
    expect(nextYear({ ...russians, state: { year: 1800, peaceYear: 1799 } }).russiansGone).toBe(true);
  });

  it('§11.O they keep their squadron to European waters, and bring no joint command', () => {
    const out = play(
      toMove({ ...russians, england: [['portsmouth', 'e1:E4 r1:R1']] }),
      en.sail({ squadron: 'england-1' }),
    );
    expect(refused(out, en.move({ area: 'western-approaches' }))).toBe('RUSSIANS_CONFINED');
    expect(refused(play(out, en.stop()), en.returnSquadron({ squadron: 'england-1', port: 'halifax' }))).toBe(
      'RUSSIANS_CONFINED',
    );
    const fought = play(battle('e1 r1', 'f1', russians, 'western-med'), en.engage(), [1, 6, 6, 1]);
    expect(fought.vp.england).toBe(2);
  });
});
