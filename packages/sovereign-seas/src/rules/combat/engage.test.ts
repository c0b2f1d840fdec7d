import { describe, expect, it } from 'vitest';
import { events, fleet, offers, refused } from '../../testing/readings.js';
import { battle, en, play } from '../../testing/shortcuts.js';

describe('the weather gauge', () => {
  it('§7.2 he may withdraw to a port there, or to an adjacent area free of the enemy, whatever the wind', () => {
    const state = battle('e1:E0', 'f1 f2', { europe: [['north-sea', '']] });
    expect(offers(state, 'england', 'withdraw', 'area').sort()).toEqual(['bay-of-biscay', 'western-approaches']);
    expect(refused(state, en.withdraw({ area: 'north-sea' }))).toBe('ENEMY_IN_AREA');
    expect(refused(state, en.withdrawToPort({ port: 'nore' }))).toBe('PORT_ELSEWHERE');
    const gone = play(state, en.withdrawToPort({ port: 'portsmouth' }));
    expect([fleet(gone, 'england'), gone.control]).toEqual([['portsmouth: e1:E0'], ['english-channel']]);
  });

  it('§7.2 a squadron that withdraws onto a friend combines with it', () => {
    const state = play(
      battle('e1:E1', 'f1', { england: [['north-sea', 'e2:E2']] }),
      en.withdraw({ area: 'north-sea' }),
    );
    expect(fleet(state, 'england')).toEqual(['north-sea: e2:E2 e1:E1']);
  });
});

describe('before the firing', () => {
  it('§7.2 the side that withdraws has lost, and picks between equal leaders where it arrives', () => {
    const state = battle('e1:E2', 'f1', { england: [['north-sea', 'e2:E2b']] });
    expect(
      [en.withdraw({ area: 'north-sea' }), en.withdraw({ area: 'azores' })].map((it) => refused(state, it)),
    ).toEqual(['CHOOSE_SURVIVOR', 'NOT_ADJACENT']);
    const gone = play(state, en.withdraw({ area: 'north-sea', keep: 'england-1' }));
    expect(fleet(gone, 'england')).toEqual(['north-sea: e1:E2 e2:E2b']);
    expect(events(gone, 'withdrew')).toMatchObject([{ side: 'england', token: 1, area: 'north-sea', port: null }]);
    expect(events(gone, 'battleEnded')).toMatchObject([{ winner: 'europe', rule: '7.2' }]);
  });

  it('§7.2 §11.O it withdraws to no hostile port, and with Russians to no area outside Europe', () => {
    const state = battle('r1:R2', 'f1', { scenario: 'napoleonic-wars', options: { russians: true } }, 'bay-of-biscay');
    expect(offers(state, 'england', 'withdraw', 'area').sort()).toEqual(['iberian-basin']);
    expect(offers(state, 'england', 'withdrawToPort', 'port')).toEqual(['ferrol']);
    expect(
      [en.withdraw({ area: 'azores' }), en.withdrawToPort({ port: 'brest' })].map((it) => refused(state, it)),
    ).toEqual(['RUSSIANS_CONFINED', 'PORT_HOSTILE']);
  });
});
