import { defineRule } from '../../authoring/index.js';
import { afloat, shipId as ship } from '../model.js';
import { sealed } from './builders.js';

const parts = defineRule({
  sections: ['2.1'],
  frames: { loading: {} },
  decisions: { load: {} },
  actions: {
    /** Secretly loads one ship. */
    load: { ship },
    /** Ends the loading. */
    done: {},
  },
});

/** Both sides load in secret. */
export const loading = parts.with(
  sealed('loading', {
    asks: ['load'],
    takes: ['load', 'done'],
    place: { before: ['turnEnd'] },
    ask: (_context, _frame, _player, picks) => (picks.at(-1)?.type === 'done' ? null : { kind: 'load' }),
    offers: ({ state }, _frame, player, picks) => [
      ...afloat(state, player)
        .filter((ship) => !picks.some((pick) => pick.type === 'load' && pick.ship === ship))
        .map((ship) => ({ type: 'load', player, ship }) as const),
      { type: 'done', player },
    ],
    resolve(game, _frame, picksOf) {
      game.edit().loaded = game.state.players
        .flatMap(picksOf)
        .flatMap((pick) => (pick.type === 'load' ? pick.ship : []));
    },
  }),
);
