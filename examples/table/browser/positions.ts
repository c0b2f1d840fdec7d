// Positions that several tests start from. They are searched for, so that no test depends on how the dice fall.
import { playUntil } from 'age-of-sail/core/testing';
import { engine as fleets } from 'age-of-sail/flying-colors';

export const HOT_SEAT = 'Hot-seat: two players at this screen';

/** The first state of a game that passes a test. */
export const stateWhere = (engine, setup, test) =>
  playUntil(engine, engine.createGame({ seed: 'a position', ...setup }), test, { players: 'computer' }).state;

/** The actions of the first seat that must answer. */
export const offersIn = (engine, state) =>
  engine.pendingDecisions(state).flatMap(({ player }, nth) => (nth === 0 ? engine.legalActions(state, player) : []));

/** A small battle in which a British ship has a choice, and can go ahead, three times running. */
export const openWater = () =>
  stateWhere(fleets, { scenario: 'cape-ortugal' }, (state) => {
    let after = state;
    for (let hexes = 0; hexes < 3; hexes++) {
      const offers = fleets.legalActions(after, 'british');
      const ahead = offers.find(({ type }) => type === 'ahead');
      if (!ahead || offers.length < 2) return false;
      after = fleets.applyAction(after, ahead);
    }
    return true;
  });
