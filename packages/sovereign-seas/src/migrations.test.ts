import { auditMatch, importMatch } from '@age-of-sail/core';
import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { readArchive } from '../../../scripts/fixtures.js';
import { engine } from './game.js';
import { NO_FORCES } from './model/pieces.js';
import { fleet, reserve } from './testing/readings.js';
import { en, eu } from './testing/shortcuts.js';

const [ship, russian] = ['england', 'russia'].map(
  (nation) => engine.defaultPack.ships.list.find((it) => it.nation === nation && it.wars.includes(3)).id,
);
const marker = { id: 'england-1', token: 1, port: null, moved: true, onStation: false, voyages: 0 };
/** A save of 1794, as a format would write it. */
function saved(format: number, england: object, changes: object): string {
  const start = engine.createGame({ scenario: 'napoleonic-wars', seed: 'old', options: { russians: true } });
  const forces = { england: { ...NO_FORCES, ...england }, europe: NO_FORCES };
  const dice = { mode: 'manual', waiting: null };
  return JSON.stringify({
    format,
    game: 'sovereign-seas',
    state: { ...start, year: 1794, events: [], dice, forces, ...changes },
  });
}

describe('a save of format 1', () => {
  it('keeps a finished reorganization that left a ship in a neutral port', () => {
    const text = (format: number) =>
      saved(
        format,
        { reserve: [{ id: ship, damage: 0, leader: null, port: 'lisbon' }], ashore: ['england-nelson'] },
        { agenda: [{ kind: 'reorganize' }], picks: { england: [en.done()], europe: [] } },
      );
    expect(reserve(engine.applyAction(engine.loadGame(text(1)), eu.done()), 'england')).toEqual([`lisbon: ${ship}`]);
    expect(() => engine.loadGame(text(2))).toThrow(/was not one of the choices/);
  });

  it('keeps a pick that sent Russians home to Portsmouth', () => {
    const squadrons = [
      { ...marker, area: 'north-sea', ships: [{ id: russian, damage: 0, leader: null }] },
      { ...marker, id: 'england-2', token: 2, area: 'azores', ships: [] },
    ];
    const picks = { england: [en.returnSquadron({ squadron: 'england-1', port: 'portsmouth' })], europe: [] };
    const state = engine.loadGame(saved(1, { squadrons }, { phase: 'return', agenda: [{ kind: 'return' }], picks }));
    const home = engine.applyAction(state, en.returnSquadron({ squadron: 'england-2', port: 'nore' }));
    expect(fleet(home, 'england')).toEqual([`portsmouth: ${russian}`, 'nore:']);
  });

  it('asks again for a run for port that was waiting for its wear', () => {
    const squadrons = [{ ...marker, area: 'azores', ships: [] }];
    const text = saved(
      1,
      { squadrons },
      {
        phase: 'movement',
        agenda: [{ kind: 'orders', side: 'europe', moves: 1, alone: false }, { kind: 'move' }],
        move: { side: 'england', squadron: 'england-1', pointsLeft: 0, route: ['azores'], met: [], keep: null },
        dice: { mode: 'manual', waiting: { action: en.runForPort({ port: 'nore' }), results: [] } },
      },
    );
    expect(engine.pendingDecisions(engine.loadGame(text))).toMatchObject([{ player: 'england', kind: 'move' }]);
  });
});

describe('a record of format 1', () => {
  it('passes its audit, although its state did not keep what had been sighted', () => {
    const start = engine.createGame({ scenario: 'maritime-war', seed: 'old', dice: 'manual' });
    const { state, actions } = playUntil(engine, start, ({ sightings }) => sightings.europe.length > 0, {
      players: 'computer',
    });
    const { sightings: _forgotten, ...old } = state;
    const record = JSON.parse(readArchive('sovereign-seas', 1).records['manual dice'].text);
    const setup = { scenario: 'maritime-war', seed: 'old', dice: 'manual' };
    const text = JSON.stringify({ ...record, setup, actions, digests: [], latest: { ...record.latest, state: old } });
    const match = importMatch(engine, text);
    expect([match.state.sightings.europe, auditMatch(match)]).toEqual([[], null]);
  });
});
