import { defineRule } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import { sectionSchema, shipId } from '../../model/terms.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { procedure } from '../builders.js';
import { hitHull, NO_HITS } from '../damage/hull.js';
import { FIRING } from '../places.js';

const parts = defineRule({
  sections: ['11.4.9'],
  frames: { doubleShot: { ship: shipId, section: sectionSchema } },
  rolls: {
    /** The check on a section that fired double shot. If it fails, a gun bursts. */
    doubleShot: { ship: shipId },
  },
});

/** A double-shotted section that rolls less than this takes a hit (11.4.9). */
const TO_HOLD_TOGETHER = 3;

/** On 2 or less the section takes a hull hit. */
export const doubleShotRoll: RollRules = {
  rule: '11.4.9',
  place: FIRING,
  about: 'track',
  result(game, [{ ship, successes }], { track }) {
    if (successes > 0 || track === null || track === 'rigging' || ship.hull[track] === 0) return;
    hitHull(game, ship.id, { ...NO_HITS, [track]: 1 }, '11.4.9');
  },
};

/** Double shot may burst the guns that fire it. */
export const doubleShot = parts.with(
  // Each double-shotted section rolls, whatever its fire did (11.4.9).
  procedure('doubleShot', {
    place: FIRING,
    run: (game, { ship, section }) =>
      scheduleRoll(game, 'doubleShot', [throwOf(shipOf(game.state, ship), 1, [], TO_HOLD_TOGETHER)], {
        track: section,
      }),
  }),
);
