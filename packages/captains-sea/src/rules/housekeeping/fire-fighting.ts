import { defineRule } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import { shipId } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { type Game, procedure } from '../builders.js';
import { hitRigging } from '../damage/rigging.js';
import { BEFORE_STRIKE } from '../places.js';

const parts = defineRule({
  sections: ['17.1'],
  frames: { fightFire: { ship: shipId } },
  events: {
    /** A fire was put out. */
    fireOut: { ship: shipId },
  },
  rolls: {
    /** The roll to put out a fire. On 2 or less it reaches the rigging. */
    fireFighting: { ship: shipId },
  },
});

const TO_PUT_OUT = 5;
const FIRE_SPREADS = 2;

/** Puts out a ship's fire, if she has one. */
export function putOutFire(game: Game, ship: string, rule: string): void {
  if (!shipOf(game.state, ship).onFire) return;
  editShip(game, ship).onFire = false;
  game.emit({ type: 'fireOut', rule, ship });
}

/** The fire goes out, burns on, or reaches the rigging. */
export const fireFightingRoll: RollRules = {
  rule: '17.1',
  place: BEFORE_STRIKE,
  result(game, [{ ship, total, successes }]) {
    if (ship.onFire && total <= FIRE_SPREADS) hitRigging(game, ship.id, 1, '17.1');
    if (successes > 0) putOutFire(game, ship.id, '17.1');
  },
};

/** A burning ship rolls one die. */
export const fireFighting = parts.with(
  procedure('fightFire', {
    place: BEFORE_STRIKE,
    run(game, { ship: id }) {
      const ship = shipOf(game.state, id);
      if (ship.onFire) scheduleRoll(game, 'fireFighting', [throwOf(ship, 1, [forQuality(ship)], TO_PUT_OUT)]);
    },
  }),
);
