import { InvalidDataError } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { createEngine, createGame, defaultPack, loadGame, saveGame } from '../index.js';

function pathOf(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    if (error instanceof InvalidDataError) return error.path;
    throw error;
  }
  return 'accepted';
}

function broken(harm): string {
  const copy = structuredClone(defaultPack);
  harm(copy);
  return pathOf(() => createEngine(copy));
}

describe('the default pack', () => {
  const { areas, borders, ports, ships, leaders } = defaultPack;

  it('§3.2 §6.22 §11.O is full size: 44 areas, 4 neutral ports, 18 Russian ships and 5 Russian leaders', () => {
    expect([areas, borders, ports, ships, leaders].map(({ list }) => list.length)).toEqual([44, 85, 39, 279, 99]);
    expect(ports.list.filter(({ kind }) => kind === 'neutral')).toHaveLength(4);
    expect([ships, leaders].map(({ list }) => list.filter(({ nation }) => nation === 'russia').length)).toEqual([
      18, 5,
    ]);
  });

  it('§6.2 §6.233 puts Brest on the Bay of Biscay, and Pondicherry on the Bay of Bengal', () => {
    expect(['brest', 'pondicherry'].map((port) => ports.list.find(({ id }) => id === port)?.area)).toEqual([
      'bay-of-biscay',
      'bay-of-bengal',
    ]);
  });
});

describe('bad data', () => {
  it('a pack is refused with the path of its fault', () => {
    expect(broken((pack) => Object.assign(pack.borders.list[3], { to: 'nowhere' }))).toBe('pack.borders.list[3].to');
    expect(broken((pack) => Object.assign(pack.ports.list[2], { area: 'nowhere' }))).toBe('pack.ports.list[2].area');
    expect(broken((pack) => pack.borders.list.push({ ...pack.borders.list[0], id: 'again' }))).toBe(
      'pack.borders.list[85]',
    );
    expect(broken((pack) => pack.areas.list.push({ ...pack.areas.list[0], id: 'lake' }))).toBe('pack.areas.list[44]');
    expect(broken((pack) => pack.ships.list.push(pack.ships.list[0]))).toBe('pack.ships.list[279]');
    expect(broken((pack) => Object.assign(pack.wars[2].invasion, { area: 'nowhere' }))).toBe(
      'pack.wars[2].invasion.area',
    );
  });

  it('a scenario of your own plays, unless it names no war or runs backward', () => {
    const own = (...wars) => createGame({ scenario: { id: 'own', title: 'Own', wars }, seed: 's' });
    expect(own({ ...defaultPack.wars[2], firstYear: 1796, owners: { minorca: 'england' } })).toMatchObject({
      year: 1796,
      ports: { minorca: 'england' },
    });
    expect(pathOf(() => own('hundred-years-war'))).toBe('scenario.wars[0]');
    expect(pathOf(() => own('maritime-war', 'seven-years-war'))).toBe('scenario.wars[1]');
  });

  it('a save with a ship in two places, or a step that cannot be played, is refused', () => {
    const load = (harm) => {
      const save = JSON.parse(saveGame(createGame({ scenario: 'maritime-war', seed: 's' })));
      harm(save.state);
      return pathOf(() => loadGame(JSON.stringify(save)));
    };
    expect(load(({ forces: { england } }) => england.reserve.push(england.reserve[0]))).toBe('save.state.forces');
    expect(load((state) => state.agenda.push({ kind: 'gunfire' }))).toBe('save.state.agenda');
  });
});
