import { describe, expect, it } from 'vitest';
import {
  asked,
  en,
  eu,
  events,
  fleet,
  game,
  offers,
  play,
  refused,
  type Staging,
  toMove,
} from '../test-support/stage.js';

const sail = en.sail({ squadron: 'england-1' });
const picks = (england: 'fight' | 'avoid', europe: 'fight' | 'avoid') => [
  en.search({ choice: england }),
  eu.search({ choice: europe }),
];
const meeting = (english = 'e1:E3 e2 e3', french = 'f1:F1 f2', more: Staging = {}) =>
  play(
    toMove({
      england: [['portsmouth', english]],
      europe: [
        ['english-channel', french],
        ['toulon', ''],
      ],
      ...more,
    }),
    sail,
  );

describe('search', () => {
  it('§6.5 both sides pick in secret on meeting at sea, and never for a squadron in port', () => {
    expect(asked(meeting())).toBe('england:search europe:search');
    const byBrest = play(toMove({ england: [['portsmouth', 'e1:E3']], europe: [['brest', 'f1:F1']] }), [
      sail,
      en.move({ area: 'bay-of-biscay' }),
    ]);
    expect(asked(byBrest)).toBe('england:move');
  });

  it('§6.5 two Fights end the move under a Battle marker, with no dice', () => {
    const state = play(meeting(), picks('fight', 'fight'));
    expect([state.battles, asked(state)]).toEqual([['english-channel'], 'europe:orders']);
  });

  it('§6.5 after two Avoids the mover may enter port or go on, but not stay', () => {
    const state = play(meeting(), picks('avoid', 'avoid'));
    expect(refused(state, en.stop())).toBe('CANNOT_STAY');
    expect(refused(state, en.joinBattle())).toBe('NO_BATTLE_TO_JOIN');
    expect(refused(state, en.runForPort({ port: 'nore' }))).toBe('NEED_NOT_RUN');
    expect(offers(state, 'england', 'enterPort', 'port')).toEqual(['portsmouth']);
  });

  it('§6.5 the total is leader + ships + 3 for each frigate, with one die to fight and three to avoid', () => {
    const frigates = { england: ['english-channel', 'english-channel', 'azores'], europe: ['english-channel'] };
    const start = meeting(undefined, undefined, { state: { frigates } });
    const found = play(start, picks('fight', 'avoid'), [2, 3, 3, 1]);
    expect(events(found, 'searchRolled').map(({ roll }) => roll.total)).toEqual([3 + 3 + 6 + 2, 1 + 2 + 3 + 7]);
    expect(found.battles).toEqual(['english-channel']);
    expect(play(start, picks('fight', 'avoid'), [2, 3, 3, 3]).battles).toEqual([]);
  });

  it('§6.5 a tie is rolled again', () => {
    const state = play(meeting(), picks('fight', 'avoid'), [1, 1, 1, 2, 1, 6, 6, 6]);
    expect(events(state, 'searchRolled').map(({ roll }) => roll.total)).toEqual([7, 7, 7, 21]);
  });

  it('§6.1 a squadron that comes back to an enemy it has missed searches again', () => {
    const back = play(meeting('e1:E4'), [
      ...picks('avoid', 'avoid'),
      en.move({ area: 'north-sea' }),
      en.move({ area: 'english-channel' }),
    ]);
    expect(asked(back)).toBe('england:search europe:search');
    expect(play(back, picks('fight', 'fight')).battles).toEqual(['english-channel']);
  });

  it('§6.5 a squadron that can neither stay nor pay for a border runs for the nearest port', () => {
    const start = toMove({
      england: [['st-helena', 'e1:E1']],
      europe: [
        ['gulf-of-guinea', 'f1:F1'],
        ['toulon', ''],
      ],
    });
    const state = play(start, [sail, en.move({ area: 'gulf-of-guinea' }), ...picks('avoid', 'avoid')]);
    expect(game.legalActions(state, 'england')).toEqual([en.runForPort({ port: 'st-helena' })]);
    expect(refused(state, en.runForPort({ port: 'nore' }))).toBe('NOT_NEAREST_PORT');
    expect(fleet(play(state, en.runForPort({ port: 'st-helena' })), 'england')).toEqual(['st-helena: e1:E1']);
  });
});

describe('decoys', () => {
  it('§6.61 a decoy is removed when its opponent picks Fight, and the mover may stay', () => {
    const state = play(meeting(undefined, ''), picks('fight', 'avoid'));
    expect([fleet(state, 'europe'), refused(state, en.stop())]).toEqual([['toulon:'], null]);
  });

  it('§6.61 a moving decoy is removed likewise', () => {
    const state = play(meeting(''), picks('avoid', 'fight'));
    expect([fleet(state, 'england'), asked(state)]).toEqual([[], 'europe:orders']);
  });

  it('§6.61 against Avoid it stays hidden, and searches with a leader rated 2', () => {
    const state = play(meeting('e1:E1', ''), picks('avoid', 'fight'), [1, 1, 1, 4]);
    expect(events(state, 'searchRolled').map(({ roll }) => roll.total)).toEqual([5, 6]);
    expect(state.battles).toEqual(['english-channel']);
    const after = play(state, eu.pass());
    expect(events(after, 'decoyRevealed')).toHaveLength(1);
    expect(fleet(after, 'england')).toEqual(['english-channel: e1:E1']);
  });
});

describe('joining a battle', () => {
  const arriving = play(
    toMove({
      england: [
        ['portsmouth', 'e1:E3'],
        ['english-channel', 'e2:E2'],
      ],
      europe: [
        ['english-channel', 'f1:F1'],
        ['toulon', ''],
      ],
      state: { battles: ['english-channel'] },
    }),
    sail,
  );

  it('§6.5 there is no new search: a die and both senior ratings must make 7', () => {
    expect(fleet(play(arriving, en.joinBattle(), [2]), 'england')).toEqual(['english-channel: e1:E3 e2:E2']);
    const failed = play(arriving, en.joinBattle(), [1]);
    expect([refused(failed, en.joinBattle()), refused(failed, en.stop())]).toEqual([
      'NO_BATTLE_TO_JOIN',
      'CANNOT_STAY',
    ]);
  });

  it('§6.5 each entry into the area gives a new roll', () => {
    const round = [en.move({ area: 'north-sea' }), en.move({ area: 'english-channel' })];
    expect(refused(play(arriving, round), en.joinBattle())).toBeNull();
    expect(refused(play(arriving, [en.joinBattle(), ...round], [1]), en.joinBattle())).toBeNull();
  });
});
