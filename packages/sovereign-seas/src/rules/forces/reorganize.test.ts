import { describe, expect, it } from 'vitest';
import { asked, fleet, reserve } from '../../testing/readings.js';
import { add, en, eu, form, lead, mustering, play } from '../../testing/shortcuts.js';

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

  it('§5.3 §3.5 ships regroup within a port in the order picked, leaders go anywhere, and the rest stay in port', () => {
    const state = play(start, [
      ...form('portsmouth', 7),
      add('e4'),
      add('e1'),
      lead('E2', 'e1'),
      add('e5'),
      close,
      ...finish,
    ]);
    expect(fleet(state, 'england')).toEqual(['portsmouth: e4 e1+1:E2 e5']);
    expect([reserve(state, 'england'), state.forces.england.ashore]).toEqual([
      ['portsmouth: e2', 'halifax: e3'],
      ['E1'],
    ]);
  });

  it('§4.A §5.3 a leader may shift to any squadron, an ally’s too, and stays in it when it is kept', () => {
    const squadron = 'spain-1';
    const shifted = play(mustering({ europe: [['brest', 'f1:F3']], reserves: { cadiz: 's1' }, year: 1762 }), [
      eu.formSquadron({ squadron }),
      eu.placeSquadron({ squadron, port: 'cadiz' }),
      eu.addShip({ ship: 's1' }),
      eu.assignLeader({ leader: 'F3', ship: 's1' }),
      eu.closeSquadron(),
      ...finish,
    ]);
    const kept = play(mustering({ europe: [['cadiz', 's1:F3', { id: squadron }]], year: 1762 }), [
      eu.keepSquadron({ squadron }),
      eu.closeSquadron(),
      ...finish,
    ]);
    expect([fleet(shifted, 'europe'), fleet(kept, 'europe')]).toEqual([['cadiz: s1:F3'], ['cadiz: s1:F3']]);
  });

  it('§10.3.2 in the year of peace ships move between friendly ports at will, and nothing sails', () => {
    const peace = mustering({
      scenario: 'napoleonic-wars',
      reserves: { halifax: 'e1', lisbon: 'e2' },
      year: 1800,
      peaceYear: 1800,
    });
    const state = play(peace, [
      ...form('bombay'),
      add('e1'),
      close,
      en.berthShip({ ship: 'e2', port: 'nore' }),
      ...finish,
    ]);
    expect([fleet(state, 'england'), reserve(state, 'england'), asked(state)]).toEqual([
      ['bombay: e1'],
      ['nore: e2'],
      'england:repair europe:repair',
    ]);
  });
});
