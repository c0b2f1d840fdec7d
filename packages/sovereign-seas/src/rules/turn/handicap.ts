import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideOf } from '../../model/look-ups.js';
import { playerSchema } from '../../model/nations.js';
import { procedure } from '../builders.js';
import { award } from '../scoring/points.js';

const parts = defineRule({
  sections: ['11.F'],
  options: {
    /** One player starts with victory points. */
    handicap: {
      rule: '11.F',
      settings: z.strictObject({
        /** Who starts with the points. */
        player: playerSchema.default('england'),
        /** How many. */
        points: wholeSchema(0, 1000).default(10),
        /**
         * Where sides are bid for: whether `player` names a seat, whichever side it gets, or a side, whoever plays it.
         */
        follows: z.enum(['seat', 'side']).default('seat'),
      }),
    },
  },
  frames: { beginGame: {} },
});

/** Any handicap is given once the sides are known. */
export const handicap = parts.with(
  procedure('beginGame', {
    place: { phases: ['bidding', 'forces'], next: [] },
    run(game) {
      const settings = game.state.options.handicap;
      if (settings) {
        const side = settings.follows === 'side' ? settings.player : sideOf(game.state, settings.player);
        award(game, side, settings.points, 'handicap', '11.F');
      }
      game.edit().phase = 'forces';
      game.next({ kind: 'beginWar' });
    },
  }),
);
