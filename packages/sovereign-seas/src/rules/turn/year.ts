import { defineRule } from '@age-of-sail/core/authoring';
import { SIDES } from '../../model/nations.js';
import { yearSchema } from '../../model/war.js';
import { countersOf } from '../basics/counters.js';
import { recallLeaders } from '../basics/losses.js';
import { type Game, procedure } from '../builders.js';
import { returnToPools } from '../forces/pools.js';
import { rollForRussians } from '../forces/russians.js';
import { automaticResult } from '../scoring/automatic-victory.js';
import { invasionResult } from '../scoring/invasion.js';
import { rollForAlliance } from '../scoring/northern-alliance.js';
import { finalResult } from '../scoring/victory.js';
import { changeAllegiances } from './allegiances.js';
import { rollForPeace } from './peace.js';
import { purgeOrRestore } from './revolution.js';
import { openingOf } from './set-up.js';

const parts = defineRule({
  sections: ['4.0', '4.A', '4.F'],
  frames: { beginYear: {}, endYear: {} },
  events: {
    /** A turn begins. */
    yearBegan: {
      /** The calendar year that begins. */
      year: yearSchema,
    },
  },
});

/** Prizes serve one year (11.L), and the Russians are pooled every year (11.O). */
function returnBorrowedForces(game: Game): void {
  const counters = countersOf(game.pack);
  const russian = (kind: 'ships' | 'leaders') =>
    game.state.options.russians ? counters[kind].russia.map(({ id }) => id) : [];
  for (const side of SIDES) {
    returnToPools(game, side, [...game.state.forces[side].extras, ...russian('ships')], russian('leaders'));
    Object.assign(game.edit('forces', side), { extras: [], sailed: [], beganNeutral: [] });
  }
}

/** What happens before a year's Forces Phase (4.A), and after its repairs: the next year, the next war or the end (4.F). */
export const year = parts.with(
  procedure('beginYear', {
    place: { phases: ['forces'], next: [] },
    run(game) {
      game.emit({ type: 'yearBegan', rule: '4.0', year: game.state.year });
      rollForPeace(game);
      changeAllegiances(game);
      recallLeaders(game);
      returnBorrowedForces(game);
      purgeOrRestore(game);
      rollForAlliance(game);
      rollForRussians(game);
      game.next({ kind: 'demobilize' });
    },
  }),
  procedure('endYear', {
    place: { phases: ['return', 'repairs'], next: [] },
    run(game) {
      const { war, year, laterWars, spainEarly, ports } = game.state;
      const [nextWar, ...rest] = laterWars;
      const isLast = year >= war.lastYear;
      const ending = invasionResult(game) ?? automaticResult(game) ?? (isLast && !nextWar ? finalResult(game) : null);
      if (ending) game.end(ending);
      if (ending || !game.nextTurn()) return;
      if (isLast && nextWar) {
        Object.assign(game.edit(), openingOf(game.pack, nextWar, spainEarly, ports), {
          laterWars: rest,
          phase: 'forces',
        });
        game.next({ kind: 'beginWar' });
      } else {
        Object.assign(game.edit(), { year: year + 1, phase: 'forces', sightings: { england: [], europe: [] } });
        game.next({ kind: 'beginYear' });
      }
    },
  }),
);
