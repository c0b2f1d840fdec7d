import { measureCoverage } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import { shipsInPlay } from '../model/pieces.js';
import { position, positions } from './index.js';
import { MOMENTS } from './moments.js';

const sample = (constraints, numRuns = 40) => fc.sample(positions(constraints), { seed: 1, numRuns });
const shipsOf = ({ forces }) => Object.values(forces).flatMap(shipsInPlay);

describe('generated positions', () => {
  it.each(Object.keys(MOMENTS))('at %s are what their layouts say, and load again', (at) => {
    for (const { layout, state } of sample({ at }, 4)) {
      expect(layout.at).toBe(at);
      expect(position(layout)).toStrictEqual(state);
      expect(engine.loadGame(engine.saveGame(state))).toStrictEqual(state);
    }
  });

  it('keep to their constraints', () => {
    const fixed = {
      scenario: 'napoleonic-wars',
      year: 1797,
      area: 'north-sea',
      side: 'europe',
      options: { boarding: true },
    };
    for (const { state } of sample({ ...fixed, at: 'engage', maxShips: 4 })) {
      expect(state).toMatchObject({ year: 1797, battle: { area: 'north-sea', gauge: 'europe' } });
      expect([state.options, shipsOf(state).length <= 4]).toEqual([{ boarding: true }, true]);
    }
    for (const { state } of sample({ at: 'engage', ships: [{ id: 'england-namur' }, { id: 'france-thesee' }] }, 5))
      expect(shipsOf(state)).toHaveLength(2);
    for (const { state } of sample(
      { at: 'orders', squadrons: [{ id: 'england-3', port: 'nore' }], side: 'england' },
      5,
    ))
      expect(state.forces.england.squadrons).toMatchObject([{ id: 'england-3', port: 'nore' }]);
  });

  it('reach nine in ten of the kinds of decision and of the events', () => {
    const { decisions, events } = measureCoverage(engine, positions());
    expect(Math.min(decisions.share, events.share)).toBeGreaterThanOrEqual(0.9);
  }, 120_000);

  it('shrink a planted fault to the fewest pieces and the least damage, and print it as code', () => {
    const noDamagedShipInBattle = fc.property(positions(), ({ state }) => {
      const lines = Object.values(state.forces).flatMap(({ squadrons }) =>
        squadrons.filter(({ area }) => area === state.battle?.area),
      );
      return lines.every(({ ships }) => ships.every(({ damage }) => damage < 2));
    });
    const [found] = fc.check(noDamagedShipInBattle, { seed: 1 }).counterexample;
    const { ships, squadrons = [], leaders = [] } = found.layout;
    expect([ships.length, squadrons.length + leaders.length <= 2]).toEqual([2, true]);
    expect(ships.flatMap(({ damage }) => damage ?? [])).toEqual([2]);
    expect(new Function('position', `return ${fc.stringify(found)}`)(position)).toEqual(found.state);
  });
});
