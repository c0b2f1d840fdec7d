import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.js';
import { pathOf } from '../testing/readings.js';
import { defaultPack } from './index.js';

function broken(harm): string {
  const copy = structuredClone(defaultPack);
  harm(copy);
  return pathOf(() => createEngine(copy));
}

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
});
