import { autoplay } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import { position } from './index.js';
import { game } from './plain-counters.js';
import { fleet, reserve } from './readings.js';

const laid = (layout) => position(layout, game);

describe('a layout', () => {
  it('may say nothing, and gives a state that saves, loads and plays to the end', () => {
    const start = position({ turnLimit: 3 });
    expect([position({}).year, position({}).outcome]).toEqual([1757, null]);
    expect(engine.loadGame(engine.saveGame(start))).toStrictEqual(start);
    expect([...autoplay(engine, start)].at(-1).state).toMatchObject({ turn: 3, outcome: { rule: '8.5' } });
  });

  it('puts ships that name no place in the battle, in the order listed', () => {
    const state = laid({ at: 'engage', ships: [{ id: 'e2' }, { id: 'f1', damage: 2 }, { id: 'e1', leader: 'E3' }] });
    expect([fleet(state, 'england'), fleet(state, 'europe'), state.battles]).toEqual([
      ['english-channel: e2 e1:E3'],
      ['english-channel: f1+2'],
      ['english-channel'],
    ]);
  });

  it('puts them in a home port at other moments, and makes the markers that they need', () => {
    const ships = [
      { id: 'e1' },
      { id: 'f1', area: 'azores' },
      { id: 'f2', squadron: 'france-1' },
      { id: 'f3', port: 'toulon' },
    ];
    const state = laid({ ships });
    expect([fleet(state, 'england'), fleet(state, 'europe'), reserve(state, 'europe')]).toEqual([
      ['portsmouth: e1'],
      ['azores: f1', 'brest: f2'],
      ['toulon: f3'],
    ]);
    expect(state.forces.europe.squadrons).toMatchObject([
      { id: 'france-2', token: 1, moved: true },
      { id: 'france-1', token: 2, moved: false },
    ]);
  });

  it('says where every other counter is, and switches on the rules that put it there', () => {
    const state = laid({
      at: 'capture',
      area: 'west-indies',
      ships: [
        { id: 'e1', standsForPrize: true },
        { id: 'e2', port: 'lisbon', beganNeutral: true, sailed: true },
        { id: 'e3', status: 'sunk' },
        { id: 'f1', status: 'captured' },
        { id: 'f2', status: 'lost' },
      ],
      squadrons: [{ id: 'england-4', token: 3, onStation: true, voyages: 2 }],
      leaders: [
        { id: 'E1' },
        { id: 'E2', status: 'away' },
        { id: 'F1', status: 'dead' },
        { id: 'F2', status: 'purged' },
      ],
      frigates: { europe: ['azores'] },
      control: ['north-sea'],
      abandoned: ['canaries'],
      besieged: ['bay-of-bengal'],
      ports: { minorca: 'france' },
      score: { england: -2 },
      allianceYear: 1756,
      sidesSwapped: true,
    });
    expect(state).toMatchObject({
      forces: {
        england: {
          squadrons: [{ id: 'england-4', area: 'west-indies', token: 3, onStation: true, voyages: 2 }],
          ashore: ['E1'],
          beganNeutral: ['e2'],
          sailed: ['e1', 'e2'],
          extras: ['e1'],
        },
      },
      losses: [
        { ship: 'e3', captured: false },
        { ship: 'f1', captured: true },
      ],
      prizes: [{ ship: 'f1', nation: 'england' }],
      lost: ['f2'],
      absent: [{ leader: 'E2', returns: 1759 }],
      dead: ['F1'],
      purged: ['F2'],
      frigates: { england: [], europe: ['azores'] },
      control: ['north-sea'],
      abandoned: ['canaries'],
      besieged: ['bay-of-bengal'],
      ports: { minorca: 'france', brest: 'france' },
      vp: { england: -2, europe: 0 },
      allianceYear: 1756,
      seats: { england: 'europe' },
    });
    expect(Object.keys(state.options).sort().join(' ')).toBe(
      'bidding boarding delayedRepair longVoyages northernAlliances onStation permanentSinking revolution',
    );
  });

  it('§10.2 keeps a leader of the war before in this war’s pool', () => {
    const state = position({ scenario: 'maritime-war', leaders: [{ id: 'england-hawke', status: 'pool' }] });
    const pool = (it) => engine.viewFor(it, null).navies[0].leaderPool;
    expect(pool(state)).toBe(pool(position({ scenario: 'maritime-war' })) + 1);
  });
});
