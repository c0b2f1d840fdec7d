import { describe, expect, it } from 'vitest';
import { createGame } from '../../index.js';
import { pack } from '../../testing/plain-counters.js';
import { pathOf } from '../../testing/readings.js';
import { defaultPack } from '../index.js';

describe('an id in other letter case', () => {
  const war = pack.wars[0];

  it.each([
    [{ owners: { Minorca: 'france' } }, /owners\.Minorca/],
    [{ owners: { minorca: 'France' } }, /owners\.minorca/],
    [{ control: ['West-Indies'] }, /West-Indies/],
    [{ fishery: { port: 'Louisburg', nation: 'france' } }, /Louisburg/],
    [{ invasion: { area: 'English-Channel', years: [] } }, /English-Channel/],
  ])('is refused in a war (%#)', (changes, cause) => {
    const scenario = { id: 'own', title: 'Own', wars: [{ ...war, ...changes }] };
    expect(() => createGame({ scenario, seed: 'case' })).toThrow(cause);
  });
});

describe('bad data', () => {
  it('a scenario of your own plays, unless it names no war or runs backward', () => {
    const own = (...wars) => createGame({ scenario: { id: 'own', title: 'Own', wars }, seed: 's' });
    expect(own({ ...defaultPack.wars[2], firstYear: 1796, owners: { minorca: 'england' } })).toMatchObject({
      year: 1796,
      ports: { minorca: 'england' },
    });
    expect(pathOf(() => own('hundred-years-war'))).toBe('scenario.wars[0]');
    expect(pathOf(() => own('maritime-war', 'seven-years-war'))).toBe('scenario.wars[1]');
  });
});
