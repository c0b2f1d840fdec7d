import { defineRule } from '@age-of-sail/core/authoring';
import { captainOf, shipOf } from '../../model/look-ups.js';
import { inAction, type Ship } from '../../model/ship.js';
import { sailSchema, shipId } from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { decision, type Game, procedure } from '../builders.js';
import { canCarryMediumSail } from '../crew/tasks.js';
import { inPhase } from '../places.js';

const parts = defineRule({
  sections: ['17.5', '3.6'],
  frames: { workSail: { ship: shipId }, changeSail: { ship: shipId } },
  decisions: {
    /** Whether a ship that made her roll changes sail. */
    changeSail: { ship: shipId, sail: sailSchema },
  },
  actions: {
    /** Chooses the starting sail, or changes sail after a successful roll. */
    setSail: { rule: '2.0', ship: shipId, sail: sailSchema },
  },
  events: {
    /** A ship set her sail. */
    sailSet: { ship: shipId, sail: sailSchema },
  },
  rolls: {
    /** The roll to change sail. One success is enough. */
    sailChange: { ship: shipId },
  },
});

const AFTER_STRIKE = inPhase('housekeeping', 'workSail', 'disengage', 'updateSmoke');

const TO_CHANGE_SAIL = 3;

const otherSail = (ship: Ship): Ship['sail'] => (ship.sail === 'medium' ? 'fighting' : 'medium');

/** Moves a ship's sail marker. */
export function setSail(game: Game, ship: string, sail: Ship['sail'], rule = '17.5'): void {
  editShip(game, ship).sail = sail;
  game.emit({ type: 'sailSet', rule, ship, sail });
}

/** One success is enough. */
export const sailChangeRoll: RollRules = {
  rule: '17.5',
  place: AFTER_STRIKE,
  result(game, [{ ship, successes }]) {
    if (successes > 0) game.next({ kind: 'changeSail', ship: ship.id });
  },
};

/** Changing sail. */
export const sail = parts.with(
  // Damaged rigging forces fighting sail, crew or no crew. Otherwise each point at Rigging Change rolls a die.
  procedure('workSail', {
    place: AFTER_STRIKE,
    run(game, { ship: id }) {
      const ship = shipOf(game.state, id);
      if (!inAction(ship)) return;
      if (canCarryMediumSail(ship, cardOf(game.pack, ship))) {
        scheduleRoll(game, 'sailChange', [throwOf(ship, ship.tasks.riggingChange, [forQuality(ship)], TO_CHANGE_SAIL)]);
      } else if (ship.sail === 'medium') setSail(game, id, 'fighting');
    },
  }),
  // The change is the captain's to take or leave.
  decision('changeSail', {
    asks: ['changeSail'],
    takes: ['setSail', 'pass'],
    ask: ({ state }, { ship }) => ({
      player: captainOf(state, ship),
      kind: 'changeSail',
      params: { ship, sail: otherSail(shipOf(state, ship)) },
    }),
    offers: ({ state }, { ship }, player) => [
      { type: 'setSail', player, ship, sail: otherSail(shipOf(state, ship)) },
      { type: 'pass', player },
    ],
    refuse: (_context, { ship }, action) =>
      refuseOtherShip(ship, action, '17.5') ?? { code: 'ALREADY_CHOSEN', rule: '17.5', params: { what: 'sail' } },
    answer(game, { ship }, action) {
      if (action.type === 'setSail') setSail(game, ship, action.sail);
    },
  }),
);
