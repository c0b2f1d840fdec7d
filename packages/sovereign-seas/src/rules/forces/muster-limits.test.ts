import { describe, expect, it } from 'vitest';
import { refused } from '../../testing/readings.js';
import { add, ashore, at, begin, en, eu, form, lead, mustering, play } from '../../testing/shortcuts.js';

const close = en.closeSquadron();
const finish = [en.done(), eu.done()];

describe('reorganization', () => {
  const start = mustering({
    england: [
      ['portsmouth', 'e1+1:E1 e2'],
      ['halifax', 'e3:E2'],
    ],
    reserves: { portsmouth: 'e4', new: 'e5' },
  });

  it('§5.3 a ship cannot change port', () => {
    expect(refused(play(start, form('portsmouth')), add('e3'))).toBe('SHIP_ELSEWHERE');
  });

  it('§6.4 §7.4 a leader boards one ship, and a ship carries one leader', () => {
    const state = play(start, [...form('portsmouth'), add('e1'), add('e2')]);
    expect(refused(state, lead('E1', 'e1'))).toBe('NOT_LAST_SHIP');
    expect(refused(play(state, lead('E1', 'e2')), lead('E2', 'e2'))).toBe('SHIP_HAS_LEADER');
  });

  it('§6.61 a decoy starts in any port of its nation, and carries no leader', () => {
    expect([
      refused(play(start, begin()), at('lisbon')),
      refused(play(start, form('bombay')), lead('E1', 'e1')),
    ]).toEqual(['FOREIGN_PORT', 'NOT_LAST_SHIP']);
    expect(refused(play(start, form('bombay')), close)).toBeNull();
  });

  it('§6.21 a full port takes only decoys', () => {
    const state = play(mustering({ reserves: { 'st-helena': 'e1 e2' } }), [
      ...form('st-helena'),
      add('e1'),
      close,
      ...form('st-helena', 2),
    ]);
    expect([refused(state, add('e2')), refused(state, close)]).toEqual(['PORT_FULL', null]);
  });

  it('§5.1 §6.22 a squadron in a neutral port may take new ships, and all are noted as having begun there', () => {
    const open = play(mustering({ reserves: { lisbon: 'e1', new: 'e2' } }), form('lisbon'));
    expect(refused(open, close)).toBe('FOREIGN_PORT');
    expect(play(open, [add('e1'), add('e2'), close, ...finish]).forces.england.beganNeutral).toEqual(['e1', 'e2']);
  });

  it('§9.1 allies in one port may share a squadron, but a new ship joins her own nation’s', () => {
    const state = mustering({
      reserves: { cadiz: 's1 f1', new: 'f2' },
      leaders: ashore('F2'),
      year: 1762,
    });
    const open = play(state, [
      eu.formSquadron({ squadron: 'spain-1' }),
      eu.placeSquadron({ squadron: 'spain-1', port: 'cadiz' }),
      eu.addShip({ ship: 's1' }),
      eu.assignLeader({ leader: 'F2', ship: 's1' }),
    ]);
    expect(refused(open, eu.addShip({ ship: 'f2' }))).toBe('WRONG_NATION');
    expect(refused(play(open, eu.addShip({ ship: 'f1' })), eu.closeSquadron())).toBeNull();
  });

  it('§5.1 §6.61 §9.1 a marker starts in an ally’s port only with a ship of its own nation that lies there', () => {
    const state = mustering({ reserves: { brest: 'f1', toulon: 'f2 s1', new: 's2' }, year: 1762 });
    const squadron = 'spain-1';
    const opened = play(state, eu.formSquadron({ squadron }));
    expect(refused(opened, eu.placeSquadron({ squadron, port: 'brest' }))).toBe('FOREIGN_PORT');
    const abroad = play(opened, [
      eu.placeSquadron({ squadron, port: 'toulon' }),
      eu.addShip({ ship: 'f2' }),
      eu.addShip({ ship: 's2' }),
    ]);
    expect(refused(abroad, eu.closeSquadron())).toBe('FOREIGN_PORT');
    expect(refused(play(abroad, eu.addShip({ ship: 's1' })), eu.closeSquadron())).toBeNull();
  });

  it('§6.61 §9.1 nor is it kept there without one; at home it takes any ally’s ships', () => {
    const keeps = (port: string) =>
      refused(
        mustering({ europe: [[port, 'f1:S3', { id: 'spain-1' }]], year: 1762 }),
        eu.keepSquadron({ squadron: 'spain-1' }),
      );
    expect([keeps('brest'), keeps('cadiz')]).toEqual(['FOREIGN_PORT', null]);
  });

  it('§11.O Russian ships join English squadrons in Europe, each group with a Russian leader', () => {
    const state = mustering({
      scenario: 'napoleonic-wars',
      options: { russians: true },
      reserves: { new: 'r1 r2', nore: 'e1' },
      leaders: ashore('R2'),
    });
    expect(refused(play(state, form('halifax')), add('r1'))).toBe('RUSSIANS_CONFINED');
    const open = play(state, [...form('nore'), add('r1')]);
    expect(refused(open, close)).toBe('RUSSIANS_NEED_LEADER');
    expect(refused(play(state, [...form('nore'), add('e1'), lead('R2', 'e1')]), close)).toBe('LEADER_NEEDS_SHIP');
    expect(refused(play(open, [lead('R2', 'r1'), close, ...form('nore', 2)]), add('r2'))).toBe('RUSSIANS_NEED_LEADER');
  });
});
