// Properties of the four games, written as a user of the library would write them.
import * as seaOfGlory from 'age-of-sail/1805-sea-of-glory';
import * as captainsSea from 'age-of-sail/captains-sea';
import { hexKey } from 'age-of-sail/core';
import { legalMoves, playUntil, reachableStates, wholeGames } from 'age-of-sail/core/testing';
import * as flyingColors from 'age-of-sail/flying-colors';
import * as sovereignSeas from 'age-of-sail/sovereign-seas';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const holds = (arbitrary, check, numRuns = 25) => fc.assert(fc.property(arbitrary, check), { seed: 1805, numRuns });
const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index);

describe('Flying Colors', () => {
  const { engine, viewFor } = flyingColors;
  const battle = { scenarios: ['cape-ortugal'], players: 'computer' };

  test('no two ships share a hex, except for the one that is moving', () => {
    holds(reachableStates(engine, battle), ({ state }) => {
      const view = viewFor(state, null);
      const still = view.ships.filter(({ id, status }) => status === 'afloat' && id !== view.activation?.ship);
      expect(repeats(still.flatMap(({ id }) => flyingColors.hexesOfShip(view, id)).map(hexKey))).toEqual([]);
    });
  });

  test('a ship that has become Damaged carries no full sail', () => {
    const start = engine.createGame({ scenario: 'trafalgar', seed: 'damage' });
    const { state } = playUntil(engine, start, ({ ships }) => ships.some(({ damaged }) => damaged), {
      players: 'computer',
    });
    expect(state.ships.find(({ damaged }) => damaged).fullSail).toBe(false);
  });
});

describe("Captain's Sea", () => {
  const { engine } = captainsSea;
  const duel = { scenarios: ['chesapeake-v-shannon'], players: 'computer', turnLimit: 30 };

  test('no action brings a lost crew point back, without a card that says so', () => {
    holds(legalMoves(engine, { ...duel, maxSteps: 600 }), ({ state, action }) => {
      const after = engine.applyAction(state, action);
      fc.pre(after.events.every(({ type }) => type !== 'cardPlayed' && type !== 'repaired'));
      for (const [index, { crew }] of after.ships.entries()) expect(crew).toBeLessThanOrEqual(state.ships[index].crew);
    });
  });

  test('a duel ends with a ship lost or off the map, or at the turn limit', () => {
    holds(
      wholeGames(engine, duel),
      ({ state }) => state.turn === 30 || state.outcome.rule === '9.3' || state.ships.some(({ fate }) => fate !== null),
      5,
    );
  });
});

test('Sovereign of the Seas: a ship is in one place, and a leader aboard one ship', () => {
  holds(reachableStates(sovereignSeas.engine, { scenarios: ['seven-years-war'], maxSteps: 1200 }), ({ state }) => {
    const ships = Object.values(state.forces).flatMap(({ squadrons, reserve }) => [
      ...squadrons.flatMap((it) => it.ships),
      ...reserve,
    ]);
    expect(repeats(ships.map(({ id }) => id))).toEqual([]);
    expect(repeats(ships.flatMap(({ leader }) => leader ?? []))).toEqual([]);
  });
});

test('1805: the British see as many Allied blocks as are at sea, and none of their ships', () => {
  holds(reachableStates(seaOfGlory.engine, { scenarios: ['campaign'], maxSteps: 800 }), ({ state }) => {
    const { contacts } = seaOfGlory.viewFor(state, 'british');
    const atSea = state.blocks.allied.filter(({ place }) => place.kind !== 'port');
    expect(contacts.reduce((sum, { blocks }) => sum + blocks, 0)).toBe(atSea.length);
    for (const { id } of atSea.flatMap(({ ships }) => ships)) expect(JSON.stringify(contacts)).not.toContain(`"${id}"`);
  });
});
