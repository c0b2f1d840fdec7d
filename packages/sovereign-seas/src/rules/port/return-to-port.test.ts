import { describe, expect, it } from 'vitest';
import { position } from '../../testing/index.js';
import { game, pack } from '../../testing/plain-counters.js';
import { asked, fleet, refused, reserve } from '../../testing/readings.js';
import { en, eu, play, type Sketch, sketched } from '../../testing/shortcuts.js';

const home = (port: string, n = 1) => en.returnSquadron({ squadron: `england-${n}`, port });
const returning = (sketch: Sketch) => sketched({ at: 'return', ...sketch });

describe('return to port', () => {
  it('§9.1 §4.E a squadron goes to any friendly or neutral port, at any distance and without a leader', () => {
    const state = returning({ england: [['tasman-sea', 'e1']] });
    expect([home('lisbon'), home('brest'), home('nore', 2)].map((action) => refused(state, action))).toEqual([
      null,
      'PORT_HOSTILE',
      'UNKNOWN_SQUADRON',
    ]);
    const back = play(state, home('halifax'));
    expect([fleet(back, 'england'), asked(back)]).toEqual([['halifax: e1'], 'england:repair europe:repair']);
  });

  it('§9.1 an active ally’s port will do', () => {
    const state = returning({
      europe: [['azores', 'f1']],
      beganNeutral: ['f1'],
      year: 1762,
    });
    expect(refused(state, eu.returnSquadron({ squadron: 'france-1', port: 'cadiz' }))).toBeNull();
    expect(refused(state, eu.returnSquadron({ squadron: 'france-1', port: 'texel' }))).toBe('NEUTRAL_PORT_AGAIN');
  });

  it('§6.21 squadrons sent earlier count against a port’s limit', () => {
    const state = returning({
      england: [
        ['azores', 'e1'],
        ['canaries', 'e2'],
      ],
    });
    expect(refused(state, home('nore', 2))).toBe('OUT_OF_ORDER');
    expect(refused(play(state, home('st-helena')), home('st-helena', 2))).toBe('PORT_FULL');
  });

  it('§6.21 §6.22 a squadron that must leave a neutral port makes room there, whichever is sent first', () => {
    const state = returning({
      england: [
        ['azores', 'e1'],
        ['copenhagen', 'e2'],
        ['copenhagen', 'e3'],
      ],
      beganNeutral: ['e2', 'e3'],
    });
    expect(fleet(play(state, [home('copenhagen'), home('nore', 2), home('nore', 3)]), 'england')).toEqual([
      'copenhagen: e1',
      'nore: e2',
      'nore: e3',
    ]);
  });

  it('§6.21 with every port full a squadron disbands into a reserve', () => {
    const list = pack.ports.list
      .filter(({ id }) => id === 'nore' || id === 'brest')
      .map((port) => ({ ...port, rating: 1 }));
    const { fishery: _none, navies, ...war } = pack.wars[0];
    const wars = [{ ...war, navies: { ...navies, spain: navies.netherlands } }];
    const small = game.createEngine({
      ...pack,
      ports: { ...pack.ports, list },
      wars,
      scenarios: pack.scenarios.slice(0, 1),
    });
    const ships = [
      { id: 'e1', leader: 'E1', area: 'azores' },
      { id: 'e2', squadron: 'england-2' },
    ];
    const start = position(
      {
        at: 'return',
        ships,
        squadrons: [
          { id: 'england-1', area: 'azores' },
          { id: 'england-2', port: 'nore' },
        ],
      },
      small,
    );
    const state = small.applyAction(start, home('nore'));
    expect([fleet(state, 'england'), reserve(state, 'england')]).toEqual([['nore: e2'], ['nore: e1:E1']]);
  });

  it('§6.22 ships that could not leave a neutral port go to a friendly one; those that have just come stay', () => {
    const state = returning({ reserves: { lisbon: 'e1 e2' }, beganNeutral: ['e1'] });
    expect(refused(state, en.returnShip({ ship: 'e1', port: 'copenhagen' }))).toBe('NEUTRAL_PORT_AGAIN');
    expect(reserve(play(state, en.returnShip({ ship: 'e1', port: 'nore' })), 'england')).toEqual([
      'nore: e1',
      'lisbon: e2',
    ]);
  });

  it('§9.1 only her own side is told which ship returns, and from where', () => {
    const state = returning({ reserves: { lisbon: 'e1' }, beganNeutral: ['e1'] });
    const { events } = play(state, en.returnShip({ ship: 'e1', port: 'nore' }));
    const told = events.filter(({ type }) => type === 'shipReturned').map((it) => [it.seenBy, it.ship, it.fromPort]);
    expect(told).toEqual([
      ['england', 'e1', 'lisbon'],
      [undefined, null, undefined],
    ]);
  });
});
