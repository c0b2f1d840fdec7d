import { defineRule } from '@age-of-sail/core/authoring';
import { SIDES } from '../../model/nations.js';
import { readSecretsOf } from '../basics/fog-of-war.js';
import { procedure } from '../builders.js';
import { besiegedAreas } from './capture.js';
import { scoreCommerce } from './commerce.js';
import { scoreAlliance } from './northern-alliance.js';
import { rollForWrecks } from './permanent-sinking.js';
import { scoreAreas } from './points.js';
import { scoreLosses } from './sinkings.js';

const parts = defineRule({ sections: ['4.D'], frames: { score: {} } });

/** The year's victory points: areas, losses, commerce and the northern alliance. Sunk ships then go back to their pools. */
export const score = parts.with(
  procedure('score', {
    place: { phases: ['scoring'], next: [] },
    run(game) {
      // Commerce turns on the size of England's guards, and who must return on where each side's ships began.
      for (const side of SIDES) readSecretsOf(game, side);
      scoreAreas(game);
      scoreLosses(game);
      rollForWrecks(game);
      scoreCommerce(game);
      scoreAlliance(game);
      const besieged = besiegedAreas(game);
      const frigates = { england: [], europe: [] };
      Object.assign(game.edit(), { besieged, losses: [], abandoned: [], frigates, phase: 'return' });
      game.next({ kind: 'return' });
    },
  }),
);
