// Each restriction on where ships may go, over every path: a move, a run for port, a withdrawal, a retreat, a return.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game, pack } from './testing/plain-counters.js';
import { toMove } from './testing/shortcuts.js';

// The list in 11.O.
const RUSSIAN_WATERS = 'baltic-sea north-sea bay-of-biscay iberian-basin eastern-med western-med black-sea'.split(' ');
const NEUTRAL = ['copenhagen', 'lisbon', 'constantinople', 'rio-de-janeiro'];
const portOf = (id) => pack.ports.list.find((port) => port.id === id);
const squadrons = (ports) =>
  fc.array(
    fc.record({
      port: fc.constantFrom(...ports),
      ships: fc.integer({ min: 0, max: 3 }),
      rating: fc.integer({ min: 0, max: 2 }),
      russian: fc.boolean(),
    }),
    { minLength: 3, maxLength: 3 },
  );
function fleetOf(list, flag) {
  return list.map(({ port, ships, rating, russian }, n) => {
    const letter = russian && flag === 'e' ? 'r' : flag;
    const leader = `${letter.toUpperCase()}${n === 2 ? rating + 3 : rating}${n === 1 ? 'b' : ''}`;
    const line = Array.from({ length: ships }, (_, place) => `${letter}${4 * n + place + 1}`);
    return [port, line.map((ship, place) => (place === 0 ? `${ship}:${leader}` : `${ship}+${place}`)).join(' ')];
  });
}
/** Every state of a year from the first move to the repairs, with a bias toward meeting and fighting. */
function yearOf(english, european, choices) {
  const [england, europe] = [fleetOf(english, 'e'), [...fleetOf(european, 'f'), ['iberian-basin', 'f30 f31']]];
  // With Gibraltar lost, a squadron that leaves Lisbon has no port at hand.
  const ports = england.some(([port]) => port === 'gibraltar') ? {} : { gibraltar: 'france' };
  const states = [
    toMove({
      scenario: 'napoleonic-wars',
      options: { russians: true },
      england,
      europe,
      year: 1796,
      ports,
    }),
  ];
  for (let step = 0; states.at(-1).phase !== 'repairs'; step++) {
    const state = states.at(-1);
    const legal = game.legalActions(state, game.pendingDecisions(state)[0].player);
    const roll = choices[step % choices.length] + step;
    const bold = legal.filter(({ type }) => ['sail', 'stop', 'runForPort', 'engage'].includes(type));
    const from = bold.length > 0 && (state.move === null || roll % 3 > 0) && roll % 7 > 0 ? bold : legal;
    states.push(game.applyAction(state, from[(roll >> 2) % from.length]));
    expect(step).toBeLessThan(2000);
  }
  return states;
}
const placesOf = (state) =>
  ['england', 'europe'].flatMap((side) => {
    const { squadrons, reserve, beganNeutral } = state.forces[side];
    const afloat = squadrons.flatMap(({ ships, ...squadron }) => ships.map(({ id }) => ({ ...squadron, id })));
    return [...afloat, ...reserve.map((ship) => ({ ...ship, area: null, moved: true }))].map((ship) => ({
      ...ship,
      beganNeutral: beganNeutral.includes(ship.id),
    }));
  });

describe('on every path', () => {
  it('§6.21 §6.22 §11.O no port is overfilled, no neutral port re-entered, and no Russian leaves his waters', () => {
    const paths = new Set();
    const property = fc.property(
      squadrons(['nore', 'gibraltar', 'lisbon']),
      squadrons(['brest', 'texel', 'cadiz', 'lisbon']),
      fc.array(fc.nat(999), { minLength: 30, maxLength: 30 }),
      (english, european, choices) => {
        for (const state of yearOf(english, european, choices)) {
          for (const { type, rule } of state.events) paths.add(`${type} ${rule}`);
          const ships = placesOf(state).filter(({ port, area }) => port ?? area);
          const isStray = ({ id, area, port }) => id[0] === 'r' && !RUSSIAN_WATERS.includes(area ?? portOf(port).area);
          expect(ships.filter(isStray)).toEqual([]);
          expect(
            ships.filter(({ beganNeutral, moved, port }) => beganNeutral && moved && NEUTRAL.includes(port)),
          ).toEqual([]);
          for (const { squadrons: all } of Object.values(state.forces)) {
            const hosted = all.filter(({ port, ships: line }) => port && line.length > 0).map(({ port }) => port);
            expect(hosted.filter((port) => hosted.filter((it) => it === port).length > portOf(port).rating)).toEqual(
              [],
            );
          }
        }
      },
    );
    fc.assert(property, { seed: 11, numRuns: 100 });
    expect([...paths]).toEqual(
      expect.arrayContaining([
        'moved 6.1',
        'enteredPort 6.1',
        'enteredPort 6.5',
        'enteredPort 9.1',
        'withdrew 7.2',
        'retreated 7.31',
        'combined 6.1',
      ]),
    );
  });
});
