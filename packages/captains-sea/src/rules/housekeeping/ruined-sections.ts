import { defineRule } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { shipId } from '../../model/terms.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { procedure } from '../builders.js';
import { canLoseMorale, TO_STAND_FIRM, testOfMorale } from '../damage/morale.js';
import { BEFORE_STRIKE } from '../places.js';

const parts = defineRule({
  sections: ['17.3'],
  frames: { ruinedSections: { ship: shipId } },
  rolls: {
    /** The morale check for sections with no undamaged box. Any die that fails costs a level. */
    ruinedSections: { ship: shipId },
  },
});

/** Her sections with no undamaged box (17.3). */
export const ruinedCount = ({ hull }: Ship): number =>
  Number(hull.portFore === 0) +
  Number(hull.portAft === 0) +
  Number(hull.starboardFore === 0) +
  Number(hull.starboardAft === 0);

/** The check for ruined sections. */
export const ruinedSectionsRoll: RollRules = testOfMorale('17.3', BEFORE_STRIKE);

/** A die is rolled for each section at 0, modified by quality and not by morale. */
export const ruinedSections = parts.with(
  procedure('ruinedSections', {
    place: BEFORE_STRIKE,
    run(game, { ship: id }) {
      const ship = shipOf(game.state, id);
      if (canLoseMorale(ship))
        scheduleRoll(game, 'ruinedSections', [throwOf(ship, ruinedCount(ship), [forQuality(ship)], TO_STAND_FIRM)]);
    },
  }),
);
