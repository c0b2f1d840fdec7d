import { InvalidDataError } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { createGame, loadGame, saveGame } from '../index.js';
import { game } from '../testing/plain-counters.js';
import { pathOf } from '../testing/readings.js';
import { afterMovement, battle, en, nextYear, play, sketched, toMove, yearsEnd } from '../testing/shortcuts.js';

const problemWith = (state) => {
  try {
    game.pendingDecisions(state);
  } catch (error) {
    if (error instanceof InvalidDataError) return error.message;
    throw error;
  }
  return 'none';
};
const reloaded = (state) => game.loadGame(game.saveGame(state));
const fleets = { england: [['portsmouth', 'e1:E2']], europe: [['english-channel', 'f1:F1']] };
const searching = play(toMove(fleets), en.sail({ squadron: 'england-1' }));
const withStep = (state, kind) => ({ ...state, agenda: [state.agenda[0], { kind }] });
const placing = sketched({
  at: 'placeSquadron',
  side: 'england',
  england: [
    ['nore', 'e1:E1'],
    [null, 'e2:E1b'],
  ],
});
const withEnglish = (state, changes) => ({
  ...state,
  forces: { ...state.forces, england: { ...state.forces.england, ...changes } },
});
const withFirstMarker = (state, changes) => {
  const [first, ...rest] = state.forces.england.squadrons;
  return withEnglish(state, { squadrons: [{ ...first, ...changes }, ...rest] });
};
const inReserve = (id, port) => ({ reserve: [{ id, damage: 0, leader: null, port }] });

describe('bad data', () => {
  it('a save with a ship in two places, or a step that cannot be played, is refused', () => {
    const load = (harm) => {
      const save = JSON.parse(saveGame(createGame({ scenario: 'maritime-war', seed: 's' })));
      harm(save.state);
      return pathOf(() => loadGame(JSON.stringify(save)));
    };
    expect(load(({ forces: { england } }) => england.reserve.push(england.reserve[0]))).toBe('save.state.forces');
    expect(load((state) => state.agenda.push({ kind: 'gunfire' }))).toBe('save.state.battle');
    expect(load((state) => state.agenda.push({ kind: 'reorganize' }))).toBe('save.state.agenda[1]');
  });
});

describe('a state that could not have come about', () => {
  it.each([
    ['skips a search', withStep(searching, 'move'), /skips a search/],
    ['runs for an enemy port', { ...searching, move: { ...searching.move, bound: 'brest' } }, /move\.bound/],
    ['fires in round 0', { ...battle('e1 e2:E2 e3', 'f1'), agenda: [{ kind: 'gunfire' }] }, /battle\.round/],
    ['keeps losses unscored', { ...yearsEnd({}), losses: [{ ship: 'f1', captured: false }] }, /never scored/],
    ['keeps a prize unused', { ...toMove(fleets), prizes: [{ ship: 'f2', nation: 'england' }] }, /prizes/],
    ['sails in the peace', { ...toMove(fleets), peaceYear: 1757 }, /peaceYear/],
    ['scores an area twice', { ...toMove(fleets), control: ['azores', 'azores'] }, /control\[1\]/],
    [
      'has too many frigates',
      { ...toMove(fleets), frigates: { england: [], europe: Array(4).fill('azores') } },
      /frigates\.europe/,
    ],
    ['spares ships in an enemy port', withEnglish(battle('e1', 'f1'), inReserve('e2', 'brest')), /enemy port/],
    ['has Russians without 11.O', { ...toMove({ england: [['nore', 'r1:R1']] }), options: {} }, /without their option/],
    [
      'keeps Russians into a new year',
      withEnglish(sketched({ at: 'reorganize', options: { russians: true } }), inReserve('r1', 'nore')),
      /last year's Russians/,
    ],
    ['would give two markers one number', withFirstMarker(placing, { token: 2 }), /token/],
    ['has a marker set up abroad', withFirstMarker(placing, { port: 'brest' }), /its nation's/],
  ])('is refused if it %s', (_what, state, cause) => {
    expect(problemWith(state)).toMatch(cause);
  });
});

describe('a state at the limit of a counter', () => {
  it('scores, and can be saved again', () => {
    const state = afterMovement({ europe: [['english-channel', 'f1 f2']], score: { england: 0, europe: 1e9 } });
    expect(reloaded(state).vp.europe).toBe(1e9);
  });

  it('sails on, and can be saved again', () => {
    const route = Array.from({ length: 2001 }, (_, step) => (step % 2 ? 'bay-of-biscay' : 'english-channel'));
    const far = sketched({ at: 'move', england: [[null, 'e1:E2']], move: { route, pointsSpent: 0 } });
    expect(reloaded(play(far, en.move({ area: 'north-sea' }))).move?.route.at(-1)).toBe('north-sea');
  });

  it('takes a leader in the last year that there is, and can be saved again', () => {
    const { war } = nextYear({});
    const state = afterMovement({
      england: [['brest', 'e1:E2']],
      scenario: { id: 'last', title: 'The last', wars: [{ ...war, firstYear: 2999, lastYear: 3000 }] },
      year: 3000,
    });
    expect(reloaded(state).absent).toEqual([{ leader: 'E2', returns: 3002 }]);
  });
});
