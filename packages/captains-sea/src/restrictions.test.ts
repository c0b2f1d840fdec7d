// Each restriction must hold on every path: a maneuver, a free turn, a bonus move, a grapple, a shift of wind.

import { autoplay } from '@age-of-sail/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from './game.js';
import { pointsApart, sameSquare } from './model/grid.js';
import { shipOf } from './model/look-ups.js';
import { closeActionWith } from './model/ship.js';
import { windPosition } from './model/wind.js';
import { designScenario } from './pack/scenarios/design.js';

const SQUARES = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];
const heading = fc.integer({ min: 1, max: 8 });

/** Four ships in a huddle, so that random play soon brings them together. */
const huddles = fc
  .tuple(fc.array(heading, { minLength: 5, maxLength: 5 }), fc.nat())
  .map(([[wind, ...headings], seed]) => {
    const ships = ['java', 'curlew', 'vengeance', 'insurgente'].map((id, place) => ({
      id,
      start: SQUARES[place],
      heading: headings[place],
    }));
    const scenario = designScenario({
      engagement: 'chase',
      wind,
      sides: [{ ships: ships.slice(0, 2) }, { ships: ships.slice(2) }],
    });
    return { scenario, seed: `${seed}`, turnLimit: 4 };
  });

/** Checks every step of some games, and gives how many of them the check had something to say about. */
function holds(check): number {
  let cases = 0;
  const property = fc.property(huddles, (setup) => {
    let before = engine.createGame(setup);
    for (const { action, state } of autoplay(engine, before, { seed: setup.seed })) {
      cases += Number(Boolean(check(before, action, state)));
      before = state;
    }
  });
  fc.assert(property, { seed: 1812, numRuns: 60 });
  return cases;
}

test('§9.2.2 however ships came to cross, only the initiative player is offered fire, and it rakes', () => {
  const cases = holds((_before, _action, state) => {
    const [asked] = engine.pendingDecisions(state);
    const shots =
      asked?.kind === 'fire' ? engine.legalActions(state, asked.player).filter(({ type }) => type !== 'done') : [];
    const crossing = shots
      .map(({ ship, target }) => [shipOf(state, ship), shipOf(state, target)])
      .filter(([ship, target]) => sameSquare(ship, target) && pointsApart(ship.heading, target.heading) === 2);
    for (const [ship, target] of crossing) {
      expect([ship.side, closeActionWith(ship, target.id).rake]).toEqual([state.initiative.side, expect.any(String)]);
    }
    return crossing.length;
  });
  expect(cases).toBeGreaterThan(0);
});

test('§12.0 §9.1.4 §16.0 a ship that is grappled, or stays in irons, enters no other square', () => {
  const cases = holds((before, _action, state) => {
    const held = state.ships.filter(({ id, grapple, irons }) => {
      const was = shipOf(before, id);
      return (
        (grapple === 'grappled' && was.grapple === 'grappled') || (irons && was.irons && state.turn === before.turn)
      );
    });
    const moved = state.events.filter(({ type }) => type === 'moved').map(({ ship }) => ship);
    expect(held.filter(({ id }) => moved.includes(id))).toEqual([]);
    return held.some(({ grapple }) => grapple === 'grappled');
  });
  expect(cases).toBeGreaterThan(0);
});

test('§9.1 only a tack or a grapple turns a ship head to wind', () => {
  const cases = holds((before, _action, state) => {
    const turns = state.events.filter(
      (event) => event.type === 'turned' && windPosition(event.heading, before.wind) === 'H',
    );
    if (state.wind === before.wind) expect(turns.filter(({ rule }) => rule !== '9.1.4' && rule !== '12.0')).toEqual([]);
    return turns.length;
  });
  expect(cases).toBeGreaterThan(0);
});

test('§9.2 wherever enemies are brought into one square, the game can be saved and opened', () => {
  const cases = holds((_before, _action, state) => {
    const isNew = state.events.some(({ type }) => ['closed', 'grappled', 'shipLost'].includes(type));
    if (isNew) expect(engine.loadGame(engine.saveGame(state))).toEqual(state);
    return isNew && state.ships.some(({ alsoClose }) => alsoClose.length > 0);
  });
  expect(cases).toBeGreaterThan(0);
});
