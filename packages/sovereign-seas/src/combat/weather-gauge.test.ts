import { describe, expect, it } from 'vitest';
import {
  afterMovement,
  asked,
  battle,
  en,
  events,
  fleet,
  game,
  line,
  offers,
  play,
  refused,
  type Staging,
} from '../test-support/stage.js';

const met = (areas: readonly string[]): Staging => ({
  england: areas.map((area, n) => [area, `e${n + 1}:E${n + 1}`]),
  europe: areas.map((area, n) => [area, `f${n + 1}:F${n + 3}`]),
  state: { battles: areas },
});

describe('the weather gauge', () => {
  it('§7.2 is a die and the best leader, with 2 more for England, and a tie is rolled again', () => {
    const state = afterMovement(met(['azores']), [3, 3, 3, 4]);
    expect(events(state, 'gaugeRolled').map(({ roll }) => roll.total)).toEqual([6, 6, 6, 7]);
    expect(asked(state)).toBe('europe:engage');
  });

  it('§7.2 its winner alone sees the enemy, and shows nothing by withdrawing', () => {
    const state = afterMovement(met(['azores']), [6, 1]);
    expect(game.viewFor(state, 'england').battle?.lines.europe).toEqual(line('f1:F3'));
    expect(game.viewFor(state, 'europe').battle?.lines.england).toBeNull();
    expect(
      JSON.stringify([state, play(state, en.withdraw({ area: 'canaries' }))].map((it) => game.viewFor(it, 'europe'))),
    ).not.toContain('"e1"');
  });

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

  it('§4.C §7.1 England orders the battles, and every one is resolved in turn', () => {
    const state = afterMovement(met(['azores', 'tasman-sea']));
    expect(game.legalActions(state, 'england')).toEqual([
      en.chooseBattle({ area: 'azores' }),
      en.chooseBattle({ area: 'tasman-sea' }),
    ]);
    expect(refused(state, en.chooseBattle({ area: 'canaries' }))).toBe('NO_BATTLE');
    const next = play(
      state,
      [en.chooseBattle({ area: 'tasman-sea' }), en.withdraw({ area: 'east-indies' })],
      [6, 1, 6, 1],
    );
    expect([next.battles, next.battle?.area]).toEqual([['azores'], 'azores']);
  });
});

describe('before the firing', () => {
  it('§7.2 the loser hears the totals and who won, and sees no leader or ship', () => {
    const state = afterMovement(met(['azores']), [6, 1]);
    const told = (player: 'england' | 'europe') => game.viewFor(state, player).events.slice(-3);
    expect(told('europe')).toMatchObject([
      {
        side: 'england',
        roll: {
          modifiers: [
            { reason: 'undisclosed', value: 1 },
            { reason: 'seamanship', value: 2 },
          ],
        },
      },
      { side: 'europe', roll: { modifiers: [{ reason: 'senior leader', value: 3 }] } },
      { type: 'gaugeWon', side: 'england', area: 'azores', enemy: null },
    ]);
    expect(told('england')[2]).toMatchObject({ enemy: line('f1:F3') });
  });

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

  it('§6.61 a decoy under a Battle marker is removed with no roll, and its enemy keeps the area', () => {
    const state = afterMovement({
      england: [['azores', '']],
      europe: [['azores', 'f1']],
      state: { battles: ['azores'] },
    });
    expect(events(state, 'decoyRevealed')).toMatchObject([
      { side: 'england', token: 1, area: 'azores', reveals: true },
    ]);
    expect(events(state, 'battleEnded')).toMatchObject([{ winner: 'europe', rule: '6.61' }]);
  });
});
