import { clamp, defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import { inAction, type Ship } from '../../model/ship.js';
import { MORALE_TRACK, moraleSchema, shipId } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forMorale } from '../basics/ratings.js';
import { type FramePlace, type Game, modifier, procedure } from '../builders.js';
import { AFTER_DAMAGE } from '../places.js';

const parts = defineRule({
  sections: ['1.8', '3.4'],
  frames: { moraleCheck: { ship: shipId, dice: wholeSchema(1, 10), penalty: wholeSchema(0, 6) } },
  events: {
    /** A crew's morale moved to this box. */
    moraleChanged: { ship: shipId, morale: moraleSchema },
  },
  rolls: {
    /** A morale check. Any die that fails costs a level. */
    morale: { ship: shipId },
  },
  modifiers: {
    /** The red number of the crew box that was reached. */
    redCrewBox: { rule: '3.9' },
  },
});

/** A modified die below this fails (1.8, 17.3). */
export const TO_STAND_FIRM = 3;

/** Whether a morale check could still cost her anything (3.4). */
export const canLoseMorale = (ship: Ship): boolean => inAction(ship) && ship.morale !== 'strikeCheck';

/** Moves the morale marker up or down (3.4). A fall may shrink the hand (1.7.2). */
export function shiftMorale(game: Game, id: string, levels: number, rule: string): void {
  const ship = editShip(game, id);
  const box = clamp(MORALE_TRACK.indexOf(ship.morale) - levels, 0, MORALE_TRACK.length - 1);
  ship.morale = must(MORALE_TRACK[box]);
  game.emit({ type: 'moraleChanged', rule, ship: id, morale: ship.morale });
  if (levels < 0) game.next({ kind: 'handLimit', side: ship.side });
}

/** A roll in which, however many dice fail, the crew loses one level (1.8, 17.3). */
export const testOfMorale = (rule: string, place: FramePlace): RollRules => ({
  rule,
  place,
  result(game, [{ ship, rolls, successes }]) {
    if (successes < rolls.length) shiftMorale(game, ship.id, -1, rule);
  },
});

/** The morale check. */
export const moraleRoll: RollRules = testOfMorale('1.8', AFTER_DAMAGE);

/** A crew that fails a check loses heart, a level at a time. */
export const morale = parts.with(
  // A morale check (1.8). A red crew box takes its number off the die (3.9).
  procedure('moraleCheck', {
    place: AFTER_DAMAGE,
    run(game, { ship: id, dice, penalty }) {
      const ship = shipOf(game.state, id);
      const modifiers = [forMorale(ship), modifier('redCrewBox', -penalty)];
      if (canLoseMorale(ship)) scheduleRoll(game, 'morale', [throwOf(ship, dice, modifiers, TO_STAND_FIRM)]);
    },
  }),
);
