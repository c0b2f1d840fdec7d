import { describe, expect, it } from 'vitest';
import { defaultPack } from './index.js';
import { SCENARIO_IDS } from './scenarios/index.js';

describe('the default pack', () => {
  it('has just the scenarios that the type of their ids lists', () => {
    expect(defaultPack.scenarios.map(({ id }) => id)).toEqual(SCENARIO_IDS);
  });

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
