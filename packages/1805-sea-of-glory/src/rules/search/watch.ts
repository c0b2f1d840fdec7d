import { defineRule, idsOf, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blocksAt, moverOf } from '../../model/blocks.js';
import { atSea, offPort, samePlace } from '../../model/places.js';
import { enemyOf, stationSchema } from '../../model/terms.js';
import { hexAt } from '../../pack/waters.js';
import { activationOf } from '../basics/active-blocks.js';
import { relocate } from '../basics/placing.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { countFromPorts } from '../blockade/masts.js';
import { procedure } from '../builders.js';
import { checkPatrolZone } from '../movement/passage.js';

const parts = defineRule({
  sections: ['14.2.1', '14.2.2', '14.3', '14.5'],
  frames: {
    /** The inactive blocks in one position of a patrol zone, or At Sea in the narrows, search for the mover. */
    watch: {
      /** The position that searches; null in the narrows. */
      station: stationSchema.nullable(),
      /** Where in the patrol zone it meets the mover. */
      met: z.enum(['inshore', 'loose']).nullable(),
    },
  },
});

/** Inactive blocks search as a mover passes them. */
export const watch = parts.with(
  procedure('watch', {
    place: IN_ACTIVATION,
    validate: (context, { station, met }, report) => {
      if ((station === null) !== (met === null)) report([], 'must meet the mover if and only if it has a station');
      else if (station) checkPatrolZone(context, report);
    },
    run(game, { station, met }) {
      const mover = moverOf(game.state);
      if (!mover) return;
      const { side, watched } = activationOf(game);
      const hex = hexAt(game, mover.place);
      const post = station ? offPort(must(hex.port), station) : atSea(hex.id);
      const place = met ? offPort(must(hex.port), met) : post;
      // A mover that has thought again passes nobody, but is still sought where it lies by those it had stopped beside.
      if (station && !mover.move.intent && (station === 'offStation' || !samePlace(mover.place, place))) return;
      const waiting = idsOf(blocksAt(game.state, enemyOf(side), post)).filter(
        (id) => !watched.some((it) => it.mover === mover.id && it.watcher === id),
      );
      if (waiting.length === 0) return;
      game.edit('activation', 'watched').push(...waiting.map((watcher) => ({ mover: mover.id, watcher })));
      if (!samePlace(mover.place, place)) relocate(game, mover, place, '11.4');
      countFromPorts(game, enemyOf(side), ({ id }) => id === mover.id);
      game.next({ kind: 'search', side: enemyOf(side), place, active: false, waiting, found: [] });
    },
  }),
);
