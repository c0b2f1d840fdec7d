import { describe, expect, it } from 'vitest';
import { afterMovement, eu, game, nextYear, pack, play, type Staging } from '../test-support/stage.js';

const worth = (area: string) => pack.areas.list.find(({ id }) => id === area)?.vp ?? 0;
const raiders = (...europe: string[]) => ({ frigates: { england: [], europe } });
const sunk = (...ships: string[]) => ({ losses: ships.map((ship) => ({ ship, captured: false })) });

describe('control and points', () => {
  it('§8.1 Europe controls with two ships at sea, damaged or leaderless, and never from port', () => {
    const state = afterMovement({
      europe: [
        ['english-channel', 'f1+3 f2+1'],
        ['north-sea', 'f3:F3'],
        ['brest', 'f4 f5'],
        ['azores', 'f6 f7'],
        ['eastern-med', ''],
      ],
    });
    expect(state.control).toEqual(['english-channel']);
  });

  it('§8.2 Europe scores its areas, and England never does', () => {
    const state = afterMovement({
      europe: [
        ['english-channel', 'f1 f2'],
        ['north-sea', 'f3 f4'],
      ],
      england: [['western-approaches', 'e1 e2']],
    });
    expect(state.vp).toEqual({ england: 0, europe: worth('english-channel') + worth('north-sea') });
    expect(worth('north-sea') * worth('western-approaches')).toBeGreaterThan(0);
  });

  it('§10.2.2 the Outer Banks and the Grand Banks count double in the Maritime War alone', () => {
    const banks = (scenario: string) =>
      afterMovement({
        scenario,
        europe: [
          ['grand-banks', 'f1 f2'],
          ['outer-banks', 'f3 f4'],
        ],
        state: { ports: { boston: 'neutral', 'new-york': 'neutral' } },
      }).vp.europe;
    const single = worth('grand-banks') + worth('outer-banks');
    expect([banks('maritime-war'), banks('napoleonic-wars')]).toEqual([2 * single, single]);
  });

  it('§8.3 England gains 2 for 74 guns or more and 1 for less, and loses 1 for each of its own', () => {
    expect(afterMovement({ state: sunk('f1', 'fSmall') }).vp).toEqual({ england: 3, europe: 0 });
    const state = afterMovement({ state: sunk('eBig', 'eSmall') });
    expect([state.vp, state.losses]).toEqual([{ england: -2, europe: 0 }, []]);
  });

  it('§8.4 each European frigate off an English port earns 3, unless two English ships are at sea there', () => {
    const raid = (england: Staging['england'] = []) =>
      afterMovement({ england, state: raiders('north-sea', 'north-sea', 'azores') }).vp.europe;
    expect([
      raid(),
      raid([['north-sea', 'e1:E2']]),
      raid([['nore', 'e1 e2']]),
      raid([['north-sea', 'e1+2 e2+2']]),
    ]).toEqual([6, 6, 6, 0]);
  });

  it('§4.D ports are captured before the points are counted', () => {
    const state = afterMovement({ europe: [['western-med', 'f1:F3 f2']], state: raiders('western-med') });
    expect(play(state, eu.done()).vp.europe).toBe(worth('western-med') + 3);
    expect(play(state, eu.attackPort({ port: 'minorca', leader: 'F3' }), [1, 6]).vp.europe).toBe(worth('western-med'));
  });

  it('§11.M on a 6 a sunk ship scores again and stays out of her pool', () => {
    const state = afterMovement(
      { options: { permanentSinking: true }, state: sunk('france-thesee', 'f1', 'e1') },
      [6, 5, 6],
    );
    expect([state.vp.england, state.lost]).toEqual([2 + 2 - 1 + 2 - 1, ['france-thesee', 'e1']]);
    const pool = (it: typeof state) => game.viewFor(it, null).navies[1]?.shipPool ?? 0;
    expect(pool(state)).toBe(pool(afterMovement({})) - 1);
  });

  it('§11.I the alliance earns 4 unless twelve English ships are in the Baltic', () => {
    const baltic = (ships: string, allianceYear = 1757) =>
      afterMovement({ options: { northernAlliances: true }, england: [['baltic-sea', ships]], state: { allianceYear } })
        .vp.europe;
    expect([baltic('e1..e11'), baltic('e1..e12'), baltic('e1', 1756)]).toEqual([4, 0, 0]);
  });
});

describe('victory', () => {
  it.each([
    [24, 0, null, 'drawn'],
    [25, 0, 'england', 'minor'],
    [-4, 45, 'europe', 'minor'],
    [10, 60, 'europe', 'major'],
  ])('§8.5 %i against %i after the last year', (england, europe, winner, level) => {
    const { outcome } = nextYear({ state: { year: 1762, vp: { england, europe } } });
    expect(outcome).toMatchObject({
      winner,
      rule: '8.5',
      scores: { england, europe },
      reason: expect.stringContaining(level),
    });
  });

  it('§10.3.3 control of the Channel in 1802, 1803 or 1804 wins for Europe whatever the points', () => {
    const end = (year: number) =>
      nextYear({
        scenario: 'napoleonic-wars',
        state: { year, peaceYear: 1799, control: ['english-channel'], vp: { england: 90, europe: 0 } },
      }).outcome?.winner;
    expect([1801, 1802, 1803, 1804, 1805].map(end)).toEqual([undefined, 'europe', 'europe', 'europe', 'england']);
  });

  it('§11.H a score of 100 ends a campaign, and the option is refused in a single war', () => {
    const end = (europe: number) =>
      nextYear({
        scenario: 'long-campaign',
        options: { automaticVictory: true },
        state: { vp: { england: 95, europe } },
      }).outcome;
    expect([end(99), end(100)]).toMatchObject([null, { winner: 'europe', rule: '11.H' }]);
    expect(() => game.createGame({ scenario: 'maritime-war', seed: 's', options: { automaticVictory: true } })).toThrow(
      /only in a campaign/,
    );
  });
});
