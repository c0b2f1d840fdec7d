// Positions that several tests start from. None depends on how the dice fall, or on what the computer chooses.
import { playUntil } from 'age-of-sail/core/testing';
import { position } from 'age-of-sail/flying-colors/testing';

export const HOT_SEAT = 'Hot-seat: two players at this screen';

/** The first state of a game of random answers that passes a test. */
export const stateWhere = (engine, setup, test) =>
  playUntil(engine, engine.createGame({ seed: 'a position', ...setup }), test, { players: 'random' }).state;

/** The actions of the first seat that must answer. */
export const offersIn = (engine, state) =>
  engine.pendingDecisions(state).flatMap(({ player }, nth) => (nth === 0 ? engine.legalActions(state, player) : []));

/** A battle in which Victory is about to move, with sea room and no enemy in range. */
export const openWater = (at = { q: 0, r: 0 }) =>
  position({
    ships: [
      { id: 'victory', at, heading: 1 },
      { id: 'redoutable', at: { q: 20, r: 0 }, heading: 1 },
    ],
  });
