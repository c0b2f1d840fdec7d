import { defineRule } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import { REPAIR_OF, shipId, type Track, trackSchema } from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import { editShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { type Game, procedure } from '../builders.js';
import { damageTo } from '../crew/tasks.js';
import { BEFORE_STRIKE } from '../places.js';

const parts = defineRule({
  sections: ['17.2'],
  frames: { repair: { ship: shipId, track: trackSchema } },
  events: {
    /** A box was repaired. */
    repaired: { ship: shipId, track: trackSchema },
  },
  rolls: {
    /** The roll to repair a box of one track. */
    repair: { ship: shipId },
  },
});

const TO_REPAIR = 5;

/** Repairs one box of a damaged track. */
export function repairBox(game: Game, id: string, track: Track, rule: string): void {
  const ship = editShip(game, id);
  if (track === 'rigging') ship.rigging += 1;
  else ship.hull = { ...ship.hull, [track]: ship.hull[track] + 1 };
  game.emit({ type: 'repaired', rule, ship: id, track });
}

/** However many dice succeed, one box is repaired. */
export const repairRoll: RollRules = {
  rule: '17.2',
  place: BEFORE_STRIKE,
  about: 'track',
  result(game, [{ ship, successes }], { track }) {
    if (successes === 0 || track === null || damageTo(ship, cardOf(game.pack, ship), track) === 0) return;
    repairBox(game, ship.id, track, '17.2');
  },
};

/** A die is rolled for each point assigned to a track, if it is damaged by now. */
export const repair = parts.with(
  procedure('repair', {
    place: BEFORE_STRIKE,
    run(game, { ship: id, track }) {
      const ship = shipOf(game.state, id);
      if (damageTo(ship, cardOf(game.pack, ship), track) === 0) return;
      scheduleRoll(game, 'repair', [throwOf(ship, ship.tasks[REPAIR_OF[track]], [forQuality(ship)], TO_REPAIR)], {
        track,
      });
    },
  }),
);
