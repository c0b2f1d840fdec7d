import { defineRule } from '@age-of-sail/core/authoring';
import { turnSchema } from '../../model/terms.js';
import { dateOf, todayOf } from '../../pack/calendar.js';
import { AT_BOTTOM, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { procedure } from '../builders.js';
import { showDueOrders } from '../events/admiralty.js';
import { resolveEvent } from '../events/random-events.js';
import { drawOrder } from '../objectives/orders.js';
import { finishGame } from '../objectives/victory.js';
import { rollFever } from '../supply/fever.js';
import { drawProvisions } from '../supply/provisions.js';

const parts = defineRule({
  sections: ['5.1', '4.0', '5.6', '5.7'],
  frames: {
    /**
     * The administration phase, and then the first chit. Dated events come first, to count for this turn's manpower.
     */
    turn: {},
    /** The steps from rule 5.6 to rule 5.12. Each area keeps its last wind, so the Last Wind markers need no moving. */
    housekeeping: {},
    /** Admiralty events that are due are judged as the turn ends (5.10). */
    turnEnd: {},
    /** Advances the Game Turn marker (5.1), or ends the game after the last turn (23.1). */
    nextTurn: {},
  },
  events: {
    /** A turn began. */
    turnBegan: {
      /** Its space on the turn track: 1 is Jan I. */
      date: turnSchema,
    },
  },
});

/** The turn begins with its administration phase, and ends with the second initiative chit. */
export const administration = parts.with(
  procedure('turn', {
    place: AT_BOTTOM,
    run(game) {
      const date = dateOf(game);
      const { scenario, frigatesAway } = game.state;
      game.emit({ type: 'turnBegan', rule: '5.1', date });
      for (const happening of todayOf(game).events) {
        if (scenario.rules[happening === 'napoleonMarches' ? 'invasions' : 'randomEvents'])
          resolveEvent(game, happening, null);
      }
      game.next({ kind: 'outfit' });
      for (const { id, returns } of frigatesAway) if (returns === date) game.next({ kind: 'frigateReturn', block: id });
      game.next(
        { kind: 'reinforcements' },
        { kind: 'crossings' },
        { kind: 'housekeeping' },
        { kind: 'conseil' },
        { kind: 'drawChit' },
      );
    },
  }),
  procedure('housekeeping', {
    place: { ...OUTSIDE_ACTIVATION, before: ['conseil'], once: true },
    run(game) {
      Object.assign(game.edit(), { drawn: [], weather: [], provisions: [] });
      if (game.state.fever) rollFever(game);
      showDueOrders(game);
      if (game.state.scenario.rules.admiraltyEvents && todayOf(game).admiralty) drawOrder(game);
      drawProvisions(game);
    },
  }),
  procedure('turnEnd', {
    place: AT_BOTTOM,
    run(game) {
      for (const { id, due } of game.state.orders)
        if (due <= dateOf(game)) game.next({ kind: 'judgeOrder', order: id });
      game.next({ kind: 'nextTurn' });
    },
  }),
  procedure('nextTurn', {
    place: AT_BOTTOM,
    run(game) {
      if (dateOf(game) >= game.state.scenario.lastTurn) finishGame(game);
      else if (game.nextTurn()) game.next({ kind: 'turn' });
    },
  }),
);
