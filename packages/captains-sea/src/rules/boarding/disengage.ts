import { defineRule } from '@age-of-sail/core/authoring';
import { captainOf, enemyAlongside, shipOf } from '../../model/look-ups.js';
import { isGrappled } from '../../model/ship.js';
import { shipId } from '../../model/terms.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forMorale, forQuality, QUALITY_VALUE } from '../basics/ratings.js';
import { decision, modifier } from '../builders.js';
import { inPhase } from '../places.js';

const parts = defineRule({
  sections: ['17.5'],
  frames: { disengage: { ship: shipId } },
  decisions: {
    /** Whether a grappled ship tries to cut free. */
    disengage: { ship: shipId },
  },
  actions: {
    /** Tries to cut the grapples. */
    disengage: { ship: shipId },
  },
  events: {
    /** A ship cut the grapples. */
    disengaged: { ship: shipId },
  },
  rolls: {
    /** The roll to cut free. */
    disengage: { ship: shipId },
  },
  modifiers: {
    /** The quality of the crew that holds her. */
    enemyCrewQuality: {},
  },
});

const TO_DISENGAGE = 3;
const CUTTING_FREE = inPhase('housekeeping', 'disengage', 'updateSmoke');

/** The marker is flipped, and slows both ships next turn. */
export const disengageRoll: RollRules = {
  rule: '17.5',
  place: CUTTING_FREE,
  hasCause: (_state, ship) => isGrappled(ship),
  result(game, [{ ship, successes }]) {
    const enemy = enemyAlongside(game.state, ship);
    if (successes === 0 || !enemy) return;
    for (const { id } of [ship, enemy]) editShip(game, id).grapple = 'disengaged';
    game.emit({ type: 'disengaged', rule: '17.5', ship: ship.id });
  },
};

/** A grappled ship may try to cut free. */
export const disengage = parts.with(
  decision('disengage', {
    asks: ['disengage'],
    takes: ['disengage', 'pass'],
    place: CUTTING_FREE,
    ask: ({ state }, { ship }) =>
      isGrappled(shipOf(state, ship)) ? { player: captainOf(state, ship), kind: 'disengage', params: { ship } } : null,
    offers: (_context, { ship }, player) => [
      { type: 'pass', player },
      { type: 'disengage', player, ship },
    ],
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '17.5'),
    answer(game, frame, action) {
      const ship = shipOf(game.state, frame.ship);
      const enemy = enemyAlongside(game.state, ship);
      if (action.type === 'pass' || !enemy) return;
      const modifiers = [
        forQuality(ship),
        modifier('enemyCrewQuality', -QUALITY_VALUE[enemy.quality]),
        forMorale(ship),
      ];
      scheduleRoll(game, 'disengage', [throwOf(ship, 1, modifiers, TO_DISENGAGE)]);
    },
  }),
);
